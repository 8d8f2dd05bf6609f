#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "foothold/network.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

enum class Base64 : std::uint8_t { standard, url_safe };

/// Without padding. Both take a time that does not depend on the bytes, so they suit secrets.
std::string to_base64(Bytes bytes, Base64 alphabet);
/// Padding is optional, and the characters of `ignored` may stand anywhere. Nothing if the text is not
/// Base64.
std::optional<Buffer> from_base64(std::string_view text, Base64 alphabet, const char* ignored = "");

}  // namespace foothold
