#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "shared/support/base64.hpp"

namespace foothold {

using Key = std::array<std::uint8_t, 32>;

/// Readies libsodium. It may be called any number of times, from any thread.
void start_sodium();

void fill_randomly(std::span<std::uint8_t> bytes);
Key random_key();

/// In a time that does not depend on where they differ.
bool same_secret(std::string_view a, std::string_view b);

/// Without the white space around it.
std::string_view trimmed(std::string_view text);

}  // namespace foothold
