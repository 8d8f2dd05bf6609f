#include "shared/formats/toml.hpp"

#include <algorithm>

#include "shared/formats/limits.hpp"
#include "shared/formats/text_file.hpp"
#include "shared/math/text.hpp"

// toml++ 3.3 asserts things about its input, such as that a key follows "[", just before it would report
// them as errors. With NDEBUG those assertions become optimiser assumptions, so both must be off.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace foothold::formats {
namespace {

// The offset just past the string that opens at `at`.
std::size_t skip_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const bool multiline = text.substr(at, 3) == std::string(3, quote);
  const std::string delimiter(multiline ? 3 : 1, quote);
  at += delimiter.size();
  while (at < text.size() && !text.substr(at).starts_with(delimiter)) {
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  }
  // Up to two quotes may end the contents of a multi-line string.
  return multiline ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
}

// toml++ recurses once for each part of a dotted key, without a limit of its own.
void check_nesting(std::string_view text, const std::string& name) {
  std::size_t dots = 0;
  std::size_t brackets = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    if (letter == '.') ++dots;
    if (letter == '=' || letter == ',' || letter == '\n') dots = 0;
    if (letter == '[' || letter == '{') ++brackets;
    if ((letter == ']' || letter == '}') && brackets > 0) --brackets;
    if (std::max(dots, brackets) > kMaxNesting) {
      throw InputError(line_at(text, at), "nested deeper than the limit of " + std::to_string(kMaxNesting),
                       name);
    }
    if (letter == '"' || letter == '\'') {
      at = skip_string(text, at);
    } else {
      at = letter == '#' ? text.find('\n', at) : at + 1;
    }
  }
}

Node to_node(const toml::node& source, std::string_view key) {
  Node node{Kind::date, source.source().begin.line, std::string(key)};
  if (source.is_table()) node.kind = Kind::table;
  if (source.is_array()) node.kind = Kind::list;
  if (source.is_number()) node.kind = Kind::number;
  if (const auto* integer = source.as_integer()) node.number = static_cast<double>(integer->get());
  if (const auto* real = source.as_floating_point()) {
    node.number = real->get();
    node.text = number_text(node.number);
  }
  if (const auto* boolean = source.as_boolean()) {
    node.kind = Kind::boolean;
    node.number = boolean->get() ? 1 : 0;
  }
  if (const auto* text = source.as_string()) {
    node.kind = Kind::text;
    node.text = text->get();
  }
  return node;
}

void add(Document& document, const toml::node& source, std::string_view key) {
  document.add(to_node(source, key));
  if (const toml::array* list = source.as_array()) {
    for (const toml::node& entry : *list) add(document, entry, {});
    document.close();
  }
  if (const toml::table* table = source.as_table()) {
    // In file order, as in JSON: it numbers the surfaces that a config adds.
    std::vector<std::pair<std::string_view, const toml::node*>> members;
    for (const auto& [name, member] : *table) members.emplace_back(name.str(), &member);
    std::stable_sort(members.begin(), members.end(), [](const auto& a, const auto& b) {
      return a.second->source().begin < b.second->source().begin;
    });
    for (const auto& [name, member] : members) add(document, *member, name);
    document.close();
  }
}

}  // namespace

Document parse_toml(std::string_view bytes, const std::string& name) {
  std::string converted;
  const std::string_view text = decode_text(bytes, kMaxConfigBytes, name, converted);
  check_nesting(text, name);
  Document document(name);
  try {
    add(document, toml::parse(text), {});
  } catch (const toml::parse_error& error) {
    const toml::source_position at = error.source().begin;
    throw InputError("line " + std::to_string(at.line) + ", column " + std::to_string(at.column),
                     "not valid TOML: " + printable(error.description()), name);
  }
  return document;
}

}  // namespace foothold::formats
