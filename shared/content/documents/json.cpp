#include "shared/content/documents/json.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "shared/content/documents/limits.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

// The parser tells its listener no positions, so this iterator leaves its own where the listener can see it.
struct TracingIterator : std::iterator_traits<const char*> {
  const char* at;
  const char** trace;

  char operator*() const { return *at; }
  bool operator==(const TracingIterator& other) const { return at == other.at; }
  TracingIterator& operator++() { return *this += 1; }
  TracingIterator& operator--() { return *this += -1; }
  TracingIterator& operator+=(std::ptrdiff_t count) {
    *trace = at;
    at += count;
    return *this;
  }
};

// The parser's message, without its prefix or its long quotation. `rest` begins with the offending word.
std::string syntax_cause(const std::string& message, const std::string& token, std::string_view rest) {
  const std::size_t dash = message.find(" - ");
  if (dash == std::string::npos) return "the number " + in_quotes(token) + " is too large";
  std::string cause = message.substr(dash + 3);
  if (cause.find("UTF-8") != std::string::npos) return "not valid UTF-8; save the file as UTF-8";
  if (cause.starts_with("invalid literal")) {
    cause = "unexpected " + in_quotes(rest.substr(0, rest.find_first_of(",]}\r\n", 1)));
    return "not valid JSON: " + cause +
           "; expected a number, text in double quotes, true, false or a bracket";
  }
  return "not valid JSON: " + cause.substr(0, cause.find("; last read"));
}

// The offset of the last byte of the string or comment that opens at `at`, or else `at`.
std::size_t skip_opaque(std::string_view text, std::size_t at) {
  if (text[at] == '"') {
    for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
    return at;
  }
  if (text[at] != '/') return at;
  if (text.substr(at, 2) == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
  return std::min(text.find_first_of("\r\n", at), text.size());
}

// Counting commas refuses an overlong list many times sooner than parsing up to its limit would.
void check_list_length(std::string_view text, const StreamedList& streamed, const std::string& name) {
  std::string_view last_string;
  std::size_t depth = 0;
  const ListLimit* limit = nullptr;  // Of the open list.
  std::size_t entries = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = std::exchange(at, skip_opaque(text, at));
    const char letter = text[start];
    if (letter == '"') last_string = text.substr(start + 1, at - start - 1);
    if (letter == '[' || letter == '{') {
      if (depth++ != streamed.depth) continue;
      limit = nullptr;
      entries = 1;
      for (const ListLimit& each : streamed.limits) {
        if (letter == '[' && same_word(last_string, each.key)) limit = &each;
      }
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if (letter == ',' && depth == streamed.depth + 1 && limit != nullptr &&
               ++entries > limit->max_entries) {
      throw InputError(
          line_at(text, at),
          "more than the limit of " + std::to_string(limit->max_entries) + " " + std::string(limit->key),
          name);
    }
  }
}

class Listener {
 public:
  Listener(std::string_view text, const std::string& name, const StreamedList& streamed)
      : text_(text), document_(name), streamed_(&streamed) {}
  Listener(std::string_view text, const std::string& name, std::span<const PackedList> packed)
      : text_(text), document_(name, kMaxMapNesting), packed_(packed) {}

  Document parse() {
    const TracingIterator begin{{}, text_.data(), &last_read_};
    const TracingIterator end{{}, text_.data() + text_.size(), &last_read_};
    nlohmann::json::sax_parse(begin, end, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return std::move(document_);
  }

  bool null() { return add(Kind::null); }
  bool boolean(bool value) { return add(Kind::boolean, value ? 1 : 0); }
  bool number_integer(std::int64_t value) { return add_integer(value); }
  bool number_unsigned(std::uint64_t value) { return add_integer(value); }
  bool number_float(double value, const std::string& written) { return add(Kind::number, value, written); }
  bool string(std::string& value) { return add(Kind::text, 0, std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*never_in_text*/) { return false; }
  bool start_object(std::size_t /*size*/) { return add(Kind::table); }
  bool start_array(std::size_t /*size*/) { return add(Kind::list); }
  bool end_object() { return finish(document_.close()); }
  bool end_array() { return finish(document_.close()); }
  bool key(std::string& value) {
    key_ = value;
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& token, const std::exception& error) {
    const std::string_view before(text_.data(), static_cast<std::size_t>(last_read_ - text_.data()));
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    const std::size_t previous = before.find_last_not_of(" \t\r\n");
    const std::size_t word = before.find_last_of(" \t\r\n[]{},:\"") + 1;
    const bool trailing_comma = previous != std::string_view::npos && before[previous] == ',' &&
                                (*last_read_ == ']' || *last_read_ == '}');
    throw InputError("line " + std::to_string(line()) + ", column " + std::to_string(column),
                     trailing_comma ? "not valid JSON: remove the comma before this bracket"
                                    : syntax_cause(error.what(), token, text_.substr(word)),
                     document_.name());
  }

 private:
  std::uint32_t line() {
    line_ += static_cast<std::uint32_t>(std::count(counted_to_, last_read_, '\n'));
    counted_to_ = last_read_;
    return line_;
  }

  template <class Integer>
  bool add_integer(Integer value) {
    constexpr double kExactBelow = 0x1p53;
    const auto number = static_cast<double>(value);
    return add(Kind::number, number, std::abs(number) < kExactBelow ? std::string() : std::to_string(value));
  }

  bool add(Kind kind, double number = 0, std::string text = {}) {
    const Value added = document_.add({kind, line(), std::exchange(key_, {}), std::move(text), number});
    return kind == Kind::list || kind == Kind::table || finish(added);
  }

  bool finish(Value value) {
    if (document_.depth() > 0 && document_.innermost().kind == Kind::list && take(value))
      document_.drop_last();
    return true;
  }

  bool take(Value entry) {
    const std::string& list = document_.innermost().key;
    for (const PackedList& packed : packed_) {
      if (same_word(list, packed.key)) return packed.pack(entry, document_.pack());
    }
    if (streamed_ == nullptr || document_.depth() != streamed_->depth + 1 || !same_word(list, streamed_->key))
      return false;
    streamed_->take(entry);
    return true;
  }

  std::string_view text_;
  Document document_;
  const StreamedList* streamed_ = nullptr;
  std::span<const PackedList> packed_;
  std::string key_;
  const char* last_read_ = text_.data();
  const char* counted_to_ = text_.data();
  std::uint32_t line_ = 1;
};

std::string_view json_text(std::string_view bytes, const std::string& name, std::string& converted) {
  const std::string_view text = decode_text(bytes, kMaxJsonBytes, name, converted);
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw InputError("", "empty; expected a JSON object", name);
  }
  return text;
}

}  // namespace

Document parse_json(std::string_view bytes, const std::string& name, const StreamedList& streamed) {
  std::string converted;
  const std::string_view text = json_text(bytes, name, converted);
  check_list_length(text, streamed, name);
  return Listener(text, name, streamed).parse();
}

Document parse_json(std::string_view bytes, const std::string& name, std::span<const PackedList> packed) {
  std::string converted;
  return Listener(json_text(bytes, name, converted), name, packed).parse();
}

std::string_view first_key_among(std::string_view text, Words keys) {
  std::string_view last_string;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = std::exchange(at, skip_opaque(text, at));
    const char letter = text[start];
    if (letter == '"') last_string = text.substr(start + 1, at - start - 1);
    if (letter == '[' || letter == '{') ++depth;
    if (letter == ']' || letter == '}') --depth;
    if (letter != ':' || depth != 1) continue;
    for (const std::string_view key : keys) {
      if (same_word(last_string, key)) return key;
    }
    last_string = {};
  }
  return {};
}

}  // namespace foothold::formats
