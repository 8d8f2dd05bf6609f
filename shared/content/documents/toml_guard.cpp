// toml++ 3.3 and 3.4 have two faults that no setting turns off:
//  - It recurses once for each part of a dotted key, without a limit.
//  - Its test for white space is undefined for many characters beyond ASCII, such as U+00E8. It makes that
//  test
//    outside strings and comments, where TOML allows only ASCII, and after a backslash in a multi-line
//    string.
#include "shared/content/documents/toml_guard.hpp"

#include <algorithm>
#include <vector>

#include "foothold/error.hpp"
#include "shared/content/documents/limits.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";
constexpr std::string_view kEndsOfValue = " \t\r\n,]}#";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool is_ascii(char byte) { return (byte & 0x80) == 0; }
bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

/// The bytes of the UTF-8 character that starts `text`.
std::string_view first_character(std::string_view text) {
  return text.substr(0, std::find_if(text.begin() + 1, text.end(), starts_character) - text.begin());
}

/// Such as "\U000000e8", for a character beyond ASCII.
std::string escaped(std::string_view character) {
  char32_t code = character[0] & (0x7F >> character.size());
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
  return "\\U" + hex_digits(code, 8);
}

class Guard {
 public:
  Guard(std::string_view text, const std::string& name) : text_(text), name_(name) {}

  std::string run() && {
    // toml++ skips one, so a file that was given two still opens.
    if (rest().starts_with(kByteOrderMark)) keep(kByteOrderMark.size());
    while (!rest().empty()) {
      const char letter = rest().front();
      if (letter == '#') {
        keep(rest().find('\n'));
      } else if (letter == '"' || letter == '\'') {
        keep_string(letter);
      } else if (in_value_ && letter != '[' && letter != '{' && kEndsOfValue.find(letter) == npos) {
        // A number, a date or a boolean. toml++ reads on to its end, even past a quote.
        keep_ascii(rest().find_first_of(kEndsOfValue));
      } else {
        follow_structure(letter);
        keep_ascii(1);
      }
    }
    return std::move(result_);
  }

 private:
  static constexpr std::size_t npos = std::string_view::npos;

  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  void keep(std::size_t count) {
    const std::string_view kept = rest().substr(0, count);
    result_ += kept;
    at_ += kept.size();
  }

  void keep_ascii(std::size_t count) {
    for (const char byte : rest().substr(0, count)) {
      if (!is_ascii(byte)) refuse_character("can only be in straight quotes or in a comment");
      keep(1);
    }
  }

  void keep_string(char quote) {
    const bool multiline = rest().starts_with(std::string(3, quote));
    const std::string delimiter(multiline ? 3 : 1, quote);
    keep(delimiter.size());
    while (!rest().empty() && !rest().starts_with(delimiter)) {
      if (!multiline && rest().front() == '\n') return;
      const bool backslash = quote == '"' && rest().front() == '\\';
      keep(1);
      if (backslash) multiline ? keep_multiline_escape() : keep(1);
    }
    // Up to two quotes may end the contents of a multi-line string.
    keep(multiline ? rest().find_first_not_of(quote) : 1);
  }

  /// What follows a backslash: one letter, or the white space of a line that is continued.
  void keep_multiline_escape() {
    const std::size_t space = rest().find_first_not_of(kWhiteSpace);
    keep(space);
    if (rest().empty()) return;
    if (is_ascii(rest().front())) return keep(space == 0 ? 1 : 0);
    const std::string_view character = first_character(rest());
    if (space == 0 || !is_utf8(character)) refuse_character("cannot follow a backslash");
    result_ += escaped(character);
    at_ += character.size();
  }

  void follow_structure(char letter) {
    if (letter == '.') ++dots_;
    if (letter == '=' || letter == ',' || letter == '\n') dots_ = 0;
    if (letter == '[' || letter == '{') holds_values_.push_back(letter == '[' && in_value_);
    if ((letter == ']' || letter == '}') && !holds_values_.empty()) holds_values_.pop_back();
    if (letter == '=') in_value_ = true;
    if (letter == '{' || letter == ',' || letter == '\n')
      in_value_ = !holds_values_.empty() && holds_values_.back();
    if (std::max(dots_, holds_values_.size()) > kMaxNesting) {
      throw InputError(line_at(text_, at_), "nested deeper than the limit of " + std::to_string(kMaxNesting),
                       name_);
    }
  }

  [[noreturn]] void refuse_character(const std::string& why) const {
    const std::string_view before = text_.substr(0, at_);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = 1 + std::count_if(line.begin(), line.end(), starts_character);
    throw InputError(line_at(text_, at_) + ", column " + std::to_string(column),
                     "not valid TOML: " + in_quotes(first_character(rest())) + " " + why, name_);
  }

  std::string_view text_;
  const std::string& name_;
  std::size_t at_ = 0;
  std::string result_;
  std::size_t dots_ = 0;
  /// For each open bracket, whether it is an array's. A table's holds keys.
  std::vector<bool> holds_values_;
  bool in_value_ = false;
};

}  // namespace

std::string guard_toml(std::string_view text, const std::string& name) { return Guard(text, name).run(); }

}  // namespace foothold::formats
