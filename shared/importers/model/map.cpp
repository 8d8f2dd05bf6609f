#include "shared/importers/model/map.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "shared/math/text.hpp"

namespace foothold::importers {

std::size_t Traits::bytes() const {
  constexpr std::size_t kPerEntry = 96;
  std::size_t total = sizeof(Traits) + name.size() + class_name.size();
  for (const std::string& tag : tags) total += kPerEntry + tag.size();
  for (const auto& [key, value] : properties) total += kPerEntry + key.size() + value.size();
  return total;
}

void Traits::inherit(const Traits& parent) {
  if (name.empty()) name = parent.name;
  if (class_name.empty()) class_name = parent.class_name;
  tags.insert(tags.end(), parent.tags.begin(), parent.tags.end());
  std::set<std::string> own;
  for (const auto& property : properties) own.insert(lower_case(property.first));
  for (const auto& property : parent.properties) {
    if (!own.contains(lower_case(property.first))) properties.insert(property);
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
