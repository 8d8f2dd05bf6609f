#include "shared/simulation/controller/sensing/one_way.hpp"

#include <cstdlib>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

// Tiles of one slope are in line only as far as their corners were rounded alike.
constexpr Length kInLine = kMetre / 512;

bool lies_on_line(const Piece& edge, Position point) {
  return std::abs(above_line(edge, point)) <= std::int64_t{kInLine.raw} * edge.box.width().raw;
}

/// Where the drop began stands for every platform that it ignores, however many tiles those are.
bool is_dropped(const Surroundings& around, const Piece& platform) {
  const CharacterState& state = around.state;
  if (platform.shape == state.drop_shape) return true;
  if (!platform.droppable) return false;

  // A room does not remember where its driven paths were.
  const bool is_driven = platform.moving && CompiledWorld::is_driven(platform.shape, around.switches);
  const Tick then = is_driven ? around.now : around.now - (around.tuning.drop_ticks - state.drop_ticks);
  const Piece was = around.world.piece(platform.id).moved(around.offset_before(platform, then));
  const Box body = around.tuning.body_at(state.drop_from);
  // A steep face can push the feet onto the next tile before they have gone down at all.
  if (was.slant == 0)
    return was.box.max.y == body.min.y && body.grown(around.tuning.half_width).touches(was.box);
  return (body.overlaps_along<Axis::x>(was.box) && top_under(was, body) == body.min.y) ||
         lies_on_line(was, {was.slant > 0 ? body.max.x : body.min.x, body.min.y});
}

/// Feet under a tiled slope must not catch on the top end of each tile.
bool goes_on_uphill(const Surroundings& around, const Piece& platform) {
  const Position summit{platform.slant > 0 ? platform.box.max.x : platform.box.min.x, platform.box.max.y};
  bool goes_on = false;
  around.for_each(kPlatforms, {summit, summit}, [&](const Piece& next) {
    if (next.slant == platform.slant && next.box.max.y > summit.y && lies_on_line(next, summit))
      goes_on = true;
  });
  return goes_on;
}

/// A sliver just above (1) or below (-1) the place where the feet would rest.
Box sliver(const Piece& platform, const Box& body, int side) {
  const Length top = top_under(platform, body);
  return box_around({body.min.x, top}, {body.max.x, top + kUnit * (2 * side)});
}

}  // namespace

PieceId ladder_in(const Surroundings& around, const Box& box) {
  PieceId found = PieceId::none;
  around.for_each(Role::ladder, box, [&](const Piece& ladder) {
    if (ladder.id < found && around.world.covers(ladder, box)) found = ladder.id;
  });
  return found;
}

bool gives_way(const Surroundings& around, const Piece& platform, const Box& body) {
  if (around.state.drop_ticks > 0 && is_dropped(around, platform)) return true;
  if (platform.slant != 0 && past_summit(platform, body) > Length{} && goes_on_uphill(around, platform))
    return true;
  if (around.state.mode == Mode::climb && ladder_in(around, sliver(platform, body, -1)) != PieceId::none)
    return true;
  if (platform.role != Role::ladder_top) return false;

  // Of a ladder in tiles, only the highest has a top.
  Box above = sliver(platform, body, 1);
  above.min.x = platform.box.nearest_to(above.min).x;
  above.max.x = platform.box.nearest_to(above.max).x;
  return ladder_in(around, above) != PieceId::none;
}

}  // namespace foothold
