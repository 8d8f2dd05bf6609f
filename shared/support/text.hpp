// Other people's text and numbers, made fit for a message.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace foothold {

bool is_utf8(std::string_view text);
/// With control characters and broken UTF-8 escaped, so that it stays one line of text on any terminal.
std::string printable(std::string_view text);
/// Printable, cut to a readable length, and in double quotes.
std::string in_quotes(std::string_view text);
/// UTF-8 text as a JSON string, with its quotes.
std::string json_quoted(std::string_view text);
/// The same for anyone's bytes. A control character or broken UTF-8 reads as `\xNN`.
std::string json_printable(std::string_view text);
/// UTF-8 text as a TOML string, with its quotes and with no control character left in it.
std::string toml_quoted(std::string_view text);
/// With ASCII letters in lower case, whatever the locale.
std::string lower_case(std::string_view text);
/// In few digits: 0.3, not 0.300000.
std::string number_text(double value);
/// With exactly this many decimals, up to 20, whatever the locale.
std::string decimals(double value, int places);
/// The lowest `count` of them, in lower case.
std::string hex_digits(std::uint64_t value, int count);

}  // namespace foothold
