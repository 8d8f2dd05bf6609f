#include "shared/security/secrets.hpp"

#include <sodium.h>

#include <algorithm>
#include <stdexcept>

namespace foothold {
namespace {

constexpr int kAlphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

}  // namespace

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

void fill_randomly(std::span<std::uint8_t> bytes) {
  start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

Key random_key() {
  Key key{};
  fill_randomly(key);
  return key;
}

bool same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string to_base64(Bytes bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), kAlphabet), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), kAlphabet);
  text.pop_back();  // Its terminator.
  return text;
}

std::optional<Buffer> from_base64(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  // libsodium 1.0.18 reads any byte above 127 as a digit.
  const auto is_ascii = [](unsigned char letter) { return letter < 128; };
  if (text.empty() || !std::all_of(text.begin(), text.end(), is_ascii)) return std::nullopt;
  Buffer bytes(text.size());
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size, nullptr,
                        kAlphabet) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kSpace)));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

}  // namespace foothold
