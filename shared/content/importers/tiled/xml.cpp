#include "shared/content/importers/tiled/xml.hpp"

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "shared/content/documents/text_file.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

using formats::Document;
using formats::Kind;

// pugixml holds some 50 bytes for each, however few they take in the file.
constexpr std::ptrdiff_t kMaxTagsAndAttributes = 20'000'000;

class Converter {
 public:
  Converter(std::string_view text, const std::string& name)
      : text_(text), document_(name, formats::kMaxMapNesting) {}

  Document convert(pugi::xml_node root) {
    add_element(root);
    return std::move(document_);
  }

 private:
  std::uint32_t line_of(pugi::xml_node node) {
    const std::size_t offset =
        std::clamp(static_cast<std::size_t>(node.offset_debug()), counted_to_, text_.size());
    line_ +=
        static_cast<std::uint32_t>(std::count(text_.begin() + counted_to_, text_.begin() + offset, '\n'));
    counted_to_ = offset;
    return line_;
  }

  formats::Value add(Kind kind, std::uint32_t line, std::string_view key, std::string text = {}) {
    const bool valid = is_utf8(key) && is_utf8(text);
    const formats::Value added = document_.add({kind, line, std::string(key), std::move(text)});
    if (!valid) added.fail("not valid UTF-8; save the file as UTF-8");
    return added;
  }

  bool pack_tile(pugi::xml_node tile) {
    const std::string_view digits = tile.attribute("gid").as_string("0");
    std::uint32_t gid = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), gid);
    if (error != std::errc{} || end != digits.data() + digits.size()) return false;
    document_.pack().push_back(gid);
    return true;
  }

  void add_element(pugi::xml_node element) {
    const std::uint32_t line = line_of(element);
    const std::string_view name = element.name();
    const formats::Value table = add(Kind::table, line, name);
    std::vector<std::string_view> keys;
    for (const pugi::xml_attribute attribute : element.attributes()) {
      add(Kind::text, line, keys.emplace_back(attribute.name()), attribute.value());
    }
    std::sort(keys.begin(), keys.end());
    if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end())
      table.fail("the attribute " + in_quotes(*twice) + " is given twice");

    const bool holds_cells = name == "data" || name == "chunk";
    std::string text;
    for (const pugi::xml_node child : element.children()) {
      if (child.type() != pugi::node_element) {
        text += child.value();
      } else if (!holds_cells || child.name() != std::string_view("tile") || !pack_tile(child)) {
        add_element(child);
      }
    }
    if (!text.empty()) add(Kind::text, line, kXmlText, std::move(text));
    document_.close();
  }

  std::string_view text_;
  Document document_;
  std::size_t counted_to_ = 0;
  std::uint32_t line_ = 1;
};

}  // namespace

Document parse_xml(std::string_view text, const std::string& name) {
  if (std::count_if(text.begin(), text.end(), [](char letter) { return letter == '<' || letter == '='; }) >
      kMaxTagsAndAttributes) {
    throw InputError("",
                     "more than the limit of " + std::to_string(kMaxTagsAndAttributes) +
                         " XML tags and attributes; save the layers as CSV or Base64",
                     name);
  }
  // Only text that is not UTF-8 is left to its declaration, which may say ISO-8859-1.
  const pugi::xml_encoding encoding = is_utf8(text) ? pugi::encoding_utf8 : pugi::encoding_auto;
  pugi::xml_document xml;
  const pugi::xml_parse_result result =
      xml.load_buffer(text.data(), text.size(), pugi::parse_default, encoding);
  const auto refuse = [&](std::ptrdiff_t offset, const std::string& cause) {
    throw InputError(formats::line_at(text, std::min(static_cast<std::size_t>(offset), text.size())),
                     "not valid XML: " + cause, name);
  };
  if (!result) {
    const bool at_end = static_cast<std::size_t>(result.offset) + 1 >= text.size();
    refuse(result.offset, at_end ? "the file is cut off" : lower_case(result.description()));
  }
  const pugi::xml_node root = xml.document_element();
  if (const pugi::xml_node extra = root.next_sibling())
    refuse(extra.offset_debug(), "more follows the outermost element");
  return Converter(text, name).convert(root);
}

}  // namespace foothold::importers
