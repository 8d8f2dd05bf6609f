#include "shared/support/base64.hpp"

#include <sodium.h>

#include <algorithm>

namespace foothold {
namespace {

int variant_of(Base64 alphabet) {
  return alphabet == Base64::standard ? sodium_base64_VARIANT_ORIGINAL_NO_PADDING
                                      : sodium_base64_VARIANT_URLSAFE_NO_PADDING;
}

}  // namespace

std::string to_base64(Bytes bytes, Base64 alphabet) {
  std::string text(sodium_base64_encoded_len(bytes.size(), variant_of(alphabet)), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant_of(alphabet));
  text.pop_back();  // Its terminator.
  return text;
}

std::optional<Buffer> from_base64(std::string_view text, Base64 alphabet, const char* ignored) {
  text = text.substr(0, text.find_last_not_of(std::string("=") + ignored) + 1);
  // libsodium 1.0.18 reads any byte above 127 as a digit, and skips a zero byte.
  const auto is_misread = [](unsigned char letter) { return letter == 0 || letter > 127; };
  Buffer bytes(text.size() / 4 * 3 + 2);
  std::size_t size = 0;
  if (std::any_of(text.begin(), text.end(), is_misread) ||
      sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), ignored, &size, nullptr,
                        variant_of(alphabet)) != 0)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace foothold
