#include "shared/content/importers/tiled/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "shared/content/documents/json.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/importers/tiled/xml.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers::tiled {
namespace {

using formats::same_word;

constexpr std::string_view kSpace = " \t\r\n";

bool is_gid(double value) { return value >= 0 && value <= 0xFFFF'FFFF && value == std::floor(value); }

bool pack_gid(Value entry, std::vector<std::uint32_t>& gids) {
  if (entry.kind() != Kind::number || !is_gid(entry.number())) return false;
  gids.push_back(static_cast<std::uint32_t>(entry.number()));
  return true;
}

constexpr std::array kPacked{formats::PackedList{"data", pack_gid}};

double any_number(Value value) {
  if (value.kind() != Kind::text) return value.number();
  std::string_view text = value.text();
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::optional<double> parsed = parse_number(text.substr(0, text.find_last_not_of(kSpace) + 1));
  if (!parsed) value.fail_expecting("a number");
  return *parsed;
}

bool is_sane(std::optional<double> value) { return value && std::abs(*value) <= kMaxMapNumber; }

// Before 1.2, JSON did not say what a file is.
std::string sort_of(Value root) {
  if (!root.key().empty()) return root.key();
  if (std::string type = text_in(root, "type"); !type.empty()) return type;
  if (root.find("maps") || root.find("patterns")) return "world";
  if (root.find("object")) return "template";
  return root.find("layers") || root.find("orientation") ? "map" : "tileset";
}

}  // namespace

Document parse_xml_or_json(std::string_view bytes, const std::string& path, std::string_view wanted) {
  std::string converted;
  const std::string_view text = formats::decode_text(bytes, formats::kMaxJsonBytes, path, converted);
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos)
    throw InputError("", "empty; expected a Tiled " + std::string(wanted), path);
  return text[first] == '<' ? parse_xml(text, path) : formats::parse_json(text, path, kPacked);
}

Document parse_file(std::string_view bytes, const std::string& path, std::string_view wanted) {
  Document document = parse_xml_or_json(bytes, path, wanted);
  if (const std::string sort = sort_of(document.root()); !same_word(sort, wanted))
    document.root().fail("expected a Tiled " + std::string(wanted) + ", not a " + in_quotes(sort));
  return document;
}

double number(Value value) {
  const double result = any_number(value);
  if (!is_sane(result)) value.fail_expecting("a number within " + std::to_string(kMaxMapNumber) + " of zero");
  return result;
}

double number_in(Value table, std::string_view key, double otherwise) {
  const std::optional<Value> value = table.find(key);
  return value ? number(*value) : otherwise;
}

int whole_number(Value value, int min, int max) {
  const double result = any_number(value);
  if (result >= min && result <= max && result == std::floor(result)) return static_cast<int>(result);
  value.fail_expecting("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
}

std::uint32_t gid(Value value) {
  const double result = any_number(value);
  if (!is_gid(result)) value.fail_expecting("a tile's number, from 0 to 4294967295");
  return static_cast<std::uint32_t>(result);
}

std::string text_in(Value table, std::string_view key) {
  const std::optional<Value> value = table.find(key);
  return value ? value->as_written() : "";
}

bool has(Value table, std::string_view key) {
  const std::optional<Value> value = table.find(key);
  return value && (value->kind() == Kind::table || value->boolean());
}

std::vector<Value> entries(Value table, std::string_view list, std::string_view element) {
  if (const auto given = list.empty() ? std::nullopt : table.find(list)) return given->list();
  std::vector<Value> found = table.members();
  std::erase_if(
      found, [&](Value member) { return member.kind() != Kind::table || !same_word(member.key(), element); });
  return found;
}

std::vector<Point> points(Value outline) {
  std::vector<Point> found;
  if (outline.kind() == Kind::list) {
    for (const Value point : outline.list())
      found.push_back({number(point.require("x")), number(point.require("y"))});
  } else {
    const Value written = outline.require("points");
    const std::string_view text = written.text();
    for (std::size_t at = text.find_first_not_of(kSpace); at != std::string_view::npos;) {
      const std::string_view pair = text.substr(at, text.find_first_of(kSpace, at) - at);
      const std::size_t comma = pair.find(',');
      const std::optional<double> x = parse_number(pair.substr(0, comma));
      const std::optional<double> y =
          parse_number(comma == std::string_view::npos ? "" : pair.substr(comma + 1));
      if (!x || !y || !is_sane(x) || !is_sane(y))
        written.fail("expected a point such as 8,16, not " + in_quotes(pair));
      found.push_back({*x, *y});
      written.check_count(found.size(), kMaxPointsPerShape, "points");
      at = text.find_first_not_of(kSpace, at + pair.size());
    }
  }
  outline.check_count(found.size(), kMaxPointsPerShape, "points");
  return found;
}

}  // namespace foothold::importers::tiled
