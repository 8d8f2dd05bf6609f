#include "shared/content/documents/text_file.hpp"

#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "foothold/error.hpp"
#include "shared/content/documents/limits.hpp"

namespace foothold::formats {
namespace {

void check_size(std::uintmax_t bytes, std::size_t max_bytes, const std::string& name) {
  if (bytes <= max_bytes) return;
  throw InputError("", "larger than the limit of " + std::to_string(max_bytes / kMebibyte) + " MiB", name);
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& name) {
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t i = 0; i < 2 * units.size(); ++i)
    units[i / 2] |=
        static_cast<char16_t>(static_cast<unsigned char>(bytes[i]) << (i % 2 == big_endian ? 0 : 8));
  std::string text;
  try {
    if (bytes.size() % 2 != 0) throw utf8::not_enough_room();
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    throw InputError("", "neither UTF-8 nor UTF-16 text", name);
  }
  return text;
}

}  // namespace

std::string file_name(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string line_at(std::string_view text, std::size_t offset) {
  return "line " + std::to_string(1 + std::count(text.data(), text.data() + offset, '\n'));
}

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const std::string name = file_name(path);
  std::error_code error;
  const std::filesystem::file_type type = std::filesystem::status(path, error).type();
  if (type == std::filesystem::file_type::not_found) throw InputError("", "no such file", name);
  if (error) throw InputError("", "cannot be read: " + error.message(), name);
  if (type == std::filesystem::file_type::directory) throw InputError("", "a directory, not a file", name);
  if (type != std::filesystem::file_type::regular) {
    throw InputError("", "a pipe, socket or device, not a regular file", name);
  }
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw InputError("", "cannot be read: " + error.message(), name);
  check_size(size, max_bytes, name);

  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw InputError("", "cannot be opened: " + std::generic_category().message(errno), name);
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw InputError("", "cannot be read to its end", name);
  }
  return bytes;
}

std::string_view decode_text(std::string_view bytes, std::size_t max_bytes, const std::string& name,
                             std::string& converted) {
  check_size(bytes.size(), max_bytes, name);
  // Every format begins with an ASCII character, so even UTF-16 without a mark shows in the first two bytes.
  const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
  const bool little_endian = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0');
  std::string_view text = bytes;
  if (big_endian || little_endian) {
    converted = from_utf16(bytes, big_endian, name);
    text = converted;
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);

  // The JSON parser would take a zero byte for the end, and ignore what follows.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw InputError(line_at(text, zero), "a zero byte: this is not a text file in UTF-8 or UTF-16", name);
  }
  return text;
}

}  // namespace foothold::formats
