#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "shared/protocol/protocol.hpp"

namespace foothold {

using Key = std::array<std::uint8_t, 32>;

/// Readies libsodium. It may be called any number of times, from any thread.
void start_sodium();

void fill_randomly(std::span<std::uint8_t> bytes);
Key random_key();

/// In a time that does not depend on where they differ.
bool same_secret(std::string_view a, std::string_view b);

/// The URL-safe alphabet, without padding.
std::string to_base64(Bytes bytes);
std::optional<Buffer> from_base64(std::string_view text);

/// Without the white space around it.
std::string_view trimmed(std::string_view text);

}  // namespace foothold
