#include "shared/content/documents/toml.hpp"

#include <algorithm>

#include "shared/content/documents/limits.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/documents/toml_guard.hpp"
#include "shared/support/text.hpp"

// toml++ asserts things about its input, such as that a key follows "[", just before it would report
// them as errors. With NDEBUG those assertions become optimiser assumptions, so both must be off.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0

#include <toml++/toml.h>

namespace foothold::formats {
namespace {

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
  const std::string text = guard_toml(decode_text(bytes, kMaxConfigBytes, name, converted), name);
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
