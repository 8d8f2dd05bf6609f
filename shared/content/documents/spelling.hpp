// Matching the words that people type against the words that a format knows.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace foothold::formats {

using Words = std::span<const std::string_view>;

/// Equal but for the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);
/// The known word that `typed` is most likely a slip for; empty when none is near.
std::string_view nearest_word(std::string_view typed, Words known);
/// `did you mean "speed"?`, or else `expected one of ...`.
std::string advice_for(std::string_view typed, Words known);

}  // namespace foothold::formats
