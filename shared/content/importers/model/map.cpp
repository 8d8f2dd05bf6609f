#include "shared/content/importers/model/map.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

// In lower case, with those of lists and class values.
std::set<std::string> property_names(const Traits& traits) {
  std::set<std::string> names;
  for (const auto& property : traits.properties) names.insert(lower_case(property.first));
  for (const auto& note : traits.notes) names.insert(lower_case(note.first));
  return names;
}

void take(Traits& heir, const Traits& parent, const Properties::value_type& property) {
  heir.properties.insert(property);
  if (const auto note = parent.notes.find(property.first); note != parent.notes.end())
    heir.notes.insert(*note);
}

}  // namespace

std::size_t Traits::bytes() const {
  std::size_t total = sizeof(Traits) + name.size() + class_name.size();
  for (const std::string& tag : tags) total += kBytesPerProperty + tag.size();
  for (const auto& [key, value] : properties) total += kBytesPerProperty + key.size() + value.size();
  for (const auto& [key, note] : notes) total += kBytesPerProperty + key.size() + note.number.size();
  return total;
}

const std::string& Traits::as_saved(const Properties::value_type& property) const {
  const auto note = notes.find(property.first);
  return note == notes.end() || note->second.number.empty() ? property.second : note->second.number;
}

bool Traits::is_default(const std::string& key) const {
  const auto note = notes.find(key);
  return note != notes.end() && note->second.is_default;
}

void Traits::inherit(const Traits& parent) {
  if (name.empty()) name = parent.name;
  if (class_name.empty()) class_name = parent.class_name;
  tags.insert(tags.end(), parent.tags.begin(), parent.tags.end());
  const std::set<std::string> own = property_names(*this);
  std::set<std::string_view> replaced;
  for (const auto& [key, note] : parent.notes) {
    if (!note.is_compound) continue;
    if (!own.contains(lower_case(key))) {
      notes.emplace(key, note);
      continue;
    }
    for (const std::string& start : {key + ".", key + "["}) {
      auto inner = parent.properties.lower_bound(start);
      for (; inner != parent.properties.end() && inner->first.starts_with(start); ++inner)
        replaced.insert(inner->first);
    }
  }
  for (const auto& property : parent.properties) {
    if (!own.contains(lower_case(property.first)) && !replaced.contains(property.first))
      take(*this, parent, property);
  }
}

void Traits::merge_properties(const Traits& parent) {
  const std::set<std::string> own = property_names(*this);
  for (const auto& property : parent.properties) {
    if (!own.contains(lower_case(property.first))) take(*this, parent, property);
  }
}

Frame Tile::frame(Cell flips, Point bottom_left, Point box) const {
  Point scale{box.x / size.x, box.y / size.y};
  Point drawn = box;
  if (keeps_aspect) {
    scale.x = scale.y = std::min(scale.x, scale.y);
    drawn = {size.x * scale.x, size.y * scale.y};
  }
  Point across{drawn.x, 0};
  Point down{0, drawn.y};
  if ((flips & kFlipDiagonal) != 0) {
    std::swap(across.x, across.y);
    std::swap(down.x, down.y);
    std::swap(box.x, box.y);
  }
  const Point sign{(flips & kFlipAcross) != 0 ? -1.0 : 1.0, (flips & kFlipDown) != 0 ? -1.0 : 1.0};
  across = {across.x * sign.x, across.y * sign.y};
  down = {down.x * sign.x, down.y * sign.y};
  const Point to_origin{(box.x - across.x - down.x) / 2, (-box.y - across.y - down.y) / 2};
  return {bottom_left + to_origin + Point{offset.x * scale.x, offset.y * scale.y}, across, down};
}

std::size_t Tile::bytes() const {
  std::size_t total = sizeof(Tile) + traits.bytes() + tileset.size();
  for (const Part& part : parts) total += part.traits.bytes() + part.figure.points.size() * sizeof(Point);
  return total;
}

std::string Layer::path() const {
  std::string text;
  for (const std::string& group : groups) text += group + "/";
  return text + traits.name;
}

Place Layer::place(const Object* object) const {
  std::string within =
      "line " + std::to_string(object != nullptr ? object->line : line) + ", layer " + in_quotes(traits.name);
  if (object != nullptr) {
    const Traits& own = object->traits;
    const std::string& name = own.name.empty() ? own.class_name : own.name;
    const std::string label = name.empty() ? printable(object->id.substr(0, 40)) : in_quotes(name);
    within += label.empty() ? ", an object" : ", object " + label;
  }
  return {file, within};
}

}  // namespace foothold::importers
