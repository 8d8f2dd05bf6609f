#include "shared/content/importers/building/shape_set.hpp"

#include <algorithm>
#include <cmath>

#include "foothold/error.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

double few_decimals(Length length) {
  const double exact = to_metres(length);
  if (length.raw % kMetre.raw == 0) return exact;
  for (const double scale : {1e1, 1e2, 1e3, 1e4, 1e5}) {
    const double rounded = std::round(exact * scale) / scale;
    if (to_length(rounded) == length) return rounded;
  }
  return exact;
}

Box bounds_of(const std::vector<Position>& corners) {
  Box bounds{corners[0], corners[0]};
  for (const Position corner : corners) bounds = bounds.joined({corner, corner});
  return bounds;
}

// Whether it goes once around its bounds, with however many points on the way.
bool is_upright_box(const std::vector<Position>& corners, const Box& box) {
  std::int64_t length = 0;
  unsigned sides = 0;
  Position from = corners.back();
  for (const Position to : corners) {
    if (to == from) continue;
    const bool upright = to.x == from.x && (to.x == box.min.x || to.x == box.max.x);
    const bool level = to.y == from.y && (to.y == box.min.y || to.y == box.max.y);
    if (!upright && !level) return false;
    sides |= upright ? (to.x == box.min.x ? 1U : 2U) : (to.y == box.min.y ? 4U : 8U);
    length += std::abs(upright ? (to.y - from.y).raw : (to.x - from.x).raw);
    from = to;
  }
  return sides == 15 && length == 2 * (std::int64_t{box.width().raw} + box.height().raw);
}

bool has_area(const std::vector<Position>& corners) {
  const Position start = corners[0];
  const auto other =
      std::find_if(corners.begin(), corners.end(), [&](Position corner) { return corner != start; });
  return std::any_of(other, corners.end(),
                     [&](Position corner) { return cross(*other - start, corner - start) != 0; });
}

std::string key_of(const Trigger& trigger) {
  std::string key;
  for (const std::string& name : {trigger.off_while, trigger.on_while, trigger.path_while})
    key += "|" + std::to_string(name.size()) + "|" + name;
  if (const std::optional<Crumble>& crumble = trigger.crumble)
    key += exact_text(crumble->after) + "|" + (crumble->back ? exact_text(*crumble->back) : "");
  return key;
}

bool needs_an_inside(ShapeKind kind) { return kind == ShapeKind::water || kind == ShapeKind::zone; }

void check_limit(std::size_t count, std::size_t limit, const char* things) {
  if (count > limit) throw InputError("", "more than the limit of " + std::to_string(limit) + " " + things);
}

}  // namespace

Position to_level(Point pixels, double pixels_per_metre) {
  const Point metres{pixels.x / pixels_per_metre, -pixels.y / pixels_per_metre};
  if (std::abs(metres.x) <= kMaxCoordinate && std::abs(metres.y) <= kMaxCoordinate)
    return {to_length(metres.x), to_length(metres.y)};
  throw InputError("", "the pixel (" + number_text(pixels.x) + ", " + number_text(pixels.y) +
                           ") is over 16000 m from the origin; the rules can set a larger pixels_per_metre");
}

Point in_few_decimals(Position position) { return {few_decimals(position.x), few_decimals(position.y)}; }

std::uint32_t ShapeSet::style(const Shape& blank, const std::optional<Trigger>& trigger) {
  std::string key{static_cast<char>(blank.kind), static_cast<char>(blank.layer),
                  static_cast<char>(blank.droppable)};
  if (blank.path) {
    key += number_text(blank.path->speed);
    for (const Point offset : blank.path->offsets)
      key += " " + number_text(offset.x) + " " + number_text(offset.y);
    if (const Path& path = *blank.path; path.loop || path.wait != 0 || path.phase != 0)
      key += (path.loop ? " loop " : " back ") + exact_text(path.wait) + " " + exact_text(path.phase);
  }
  if (blank.kind == ShapeKind::zone) {
    key += " wind " + exact_text(blank.wind.x) + " " + exact_text(blank.wind.y) + " " +
           (blank.gravity ? exact_text(*blank.gravity) : "");
  }
  if (trigger) key += key_of(*trigger);
  const auto [known, is_new] = style_numbers_.emplace(key + ":" + lower_case(blank.surface),
                                                      static_cast<std::uint32_t>(styles_.size()));
  if (is_new) styles_.push_back(blank);
  if (is_new && trigger) triggers_by_style_.emplace(known->second, *trigger);
  return known->second;
}

ShapeSet::Outcome ShapeSet::add(std::uint32_t style, const Figure& figure, const Frame& frame, bool is_tile) {
  corners_.clear();
  for (const Point point : figure.points) corners_.push_back(to_level(frame(point), pixels_per_metre_));
  if (figure.form == Form::polyline) return add_line(style);
  if (!has_area(corners_)) return add_line(style);

  // Stacked ladders must merge, or each would end in a platform; so a ladder tile's shape counts as its
  // bounds.
  const ShapeKind kind = styles_[style].kind;
  const bool is_ladder = kind == ShapeKind::ladder;
  const Box box = bounds_of(corners_);
  if (!is_upright_box(corners_, box) && !(is_ladder && is_tile)) return add_polygon(style);
  const auto trigger = triggers_by_style_.find(style);
  const bool crumbles = trigger != triggers_by_style_.end() && trigger->second.crumble;
  if ((is_tile || is_ladder) && !crumbles) {
    add_block({box, style, kind});
  } else {
    corners_ = {box.min, box.max};
    add_shape(style, Geometry::box);
  }
  return Outcome::added;
}

void ShapeSet::add_block(const Block& block) {
  if (!blocks_.empty() && join_in_row(blocks_.back(), block)) return;
  blocks_.push_back(block);
  if (blocks_.size() > 2 * max_shapes_) merge_blocks();
}

ShapeSet::Outcome ShapeSet::add_polygon(std::uint32_t style) {
  Shape& shape = add_shape(style, Geometry::polygon);
  try {
    outlines_.make(shape);
    return Outcome::added;
  } catch (const InputError&) {
    if (needs_an_inside(shape.kind)) {
      shapes_.pop_back();
      if (triggers_by_style_.contains(style)) triggered_.pop_back();
      return Outcome::open;
    }
    shape.geometry = Geometry::line;
    shape.points.push_back(shape.points.front());
    ++points_;
    check_limit(shape.points.size(), kMaxPointsPerShape, "points in a shape");
    return Outcome::hollowed;
  }
}

ShapeSet::Outcome ShapeSet::add_line(std::uint32_t style) {
  if (needs_an_inside(styles_[style].kind)) return Outcome::open;
  const Box bounds = bounds_of(corners_);
  if (bounds.width() == Length{} &&
      (bounds.height() == Length{} || styles_[style].kind == ShapeKind::one_way))
    return Outcome::dropped;
  if (!has_area(corners_)) {
    const auto [first, last] =
        std::minmax_element(corners_.begin(), corners_.end(),
                            [](Position a, Position b) { return a.x != b.x ? a.x < b.x : a.y < b.y; });
    corners_ = {*first, *last};
  }
  add_shape(style, Geometry::line);
  return Outcome::added;
}

Shape& ShapeSet::add_shape(std::uint32_t style, Geometry geometry) {
  check_limit(shapes_.size() + 1, max_shapes_, "shapes, after merging");
  if (const auto trigger = triggers_by_style_.find(style); trigger != triggers_by_style_.end()) {
    check_limit(triggered_.size() + 1, kMaxTriggers, "shapes with triggers");
    triggered_.push_back({trigger->second, style});
    triggered_.back().trigger.shape = static_cast<ShapeId>(shapes_.size());
  }
  Shape& shape = shapes_.emplace_back(styles_[style]);
  shape.geometry = geometry;
  shape.points.reserve(corners_.size());
  for (const Position corner : corners_) shape.points.push_back(in_few_decimals(corner));
  points_ += corners_.size() + (shape.path ? shape.path->offsets.size() : 0);
  check_limit(points_, kMaxPoints, "points in a level");
  return shape;
}

void ShapeSet::merge_blocks() {
  merge(blocks_);
  check_limit(shapes_.size() + blocks_.size(), max_shapes_, "shapes, after merging");
}

// Of two supports alike the lower index counts, so a surface that is drawn over plain ground comes first.
void ShapeSet::put_surfaces_first() {
  const auto has_surface = [](const Shape& shape) { return !shape.surface.empty(); };
  if (std::none_of(styles_.begin(), styles_.end(), has_surface)) return;
  // Each trigger follows its shape to its new index.
  std::uint32_t next_with = 0;
  auto next_without = static_cast<std::uint32_t>(std::count_if(shapes_.begin(), shapes_.end(), has_surface));
  auto next = triggered_.begin();
  for (std::size_t index = 0; next != triggered_.end(); ++index) {
    const ShapeId moved{has_surface(shapes_[index]) ? next_with++ : next_without++};
    if (next->trigger.shape == static_cast<ShapeId>(index)) (next++)->trigger.shape = moved;
  }
  std::stable_partition(triggered_.begin(), triggered_.end(),
                        [&](const Triggered& each) { return has_surface(styles_[each.style]); });
  std::stable_partition(shapes_.begin(), shapes_.end(), has_surface);
}

std::vector<Shape> ShapeSet::finish() {
  merge_blocks();
  shapes_.reserve(shapes_.size() + blocks_.size());
  for (const Block& block : blocks_) {
    corners_ = {block.box.min, block.box.max};
    add_shape(block.style, Geometry::box);
  }
  put_surfaces_first();
  return std::move(shapes_);
}

}  // namespace foothold::importers
