#include "shared/documents/text_file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "foothold/error.hpp"
#include "shared/documents/limits.hpp"

namespace foothold::formats {
namespace {

using namespace std::string_view_literals;

void check_size(std::uintmax_t bytes, std::size_t max_bytes, const std::string& name) {
  if (bytes <= max_bytes) return;
  throw InputError("", "larger than the limit of " + std::to_string(max_bytes / kMebibyte) + " MiB", name);
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80U | ((code >> shift) & 0x3FU));
  }
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& name) {
  const auto broken = [&] { return InputError("", "neither UTF-8 nor UTF-16 text", name); };
  std::size_t at = 0;
  const auto next_unit = [&] {
    if (at + 2 > bytes.size()) throw broken();
    const char32_t first = static_cast<unsigned char>(bytes[at++]);
    const char32_t second = static_cast<unsigned char>(bytes[at++]);
    return static_cast<char32_t>(big_endian ? first << 8 | second : second << 8 | first);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  while (at < bytes.size()) {
    char32_t code = next_unit();
    if (code >= 0xD800 && code < 0xE000) {
      const char32_t low = next_unit();
      if (code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) throw broken();
      code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    }
    append_utf8(text, code);
  }
  return text;
}

}  // namespace

std::string file_name(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) continue;
    const std::size_t trailing = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    char32_t code = lead & (0x3FU >> trailing);
    for (const char next : text.substr(at, trailing)) code = code << 6 | (next & 0x3F);
    // Any flaw in the bytes shows as a difference from the one right way to write that character.
    std::string proper;
    append_utf8(proper, code);
    if (text.substr(at - 1, trailing + 1) != proper || code > 0x10'FFFF || (code >= 0xD800 && code < 0xE000))
      return false;
    at += trailing;
  }
  return true;
}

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
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    throw InputError("", "UTF-32 text; save it as UTF-8", name);
  }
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
    throw InputError(line_at(text, zero), "a zero byte: this is not a text file", name);
  }
  return text;
}

}  // namespace foothold::formats
