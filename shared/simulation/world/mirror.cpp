// A character that is upside down plays upright in the level's mirror image, so the controller knows only one
// way up. The image has the same shapes and pieces under the same ids.
#include <memory>
#include <mutex>

#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

struct MirrorImage {
  std::once_flag made;
  CompiledWorld world;
};

namespace {

void turn_over(const CompiledWorld& world, Piece& piece) {
  piece.box = upturned(piece.box);
  piece.slant = static_cast<std::int8_t>(-piece.slant);
  const bool is_edge =
      piece.shape != ShapeId::none && !piece.interior &&
      world.level.shapes[static_cast<std::size_t>(piece.shape)].geometry == Geometry::polygon;
  piece.underside = is_edge && !piece.underside && piece.box.width() > Length{};
}

void make_image(const CompiledWorld& world, CompiledWorld& image) {
  image.original = &world;
  image.settings = world.settings;
  image.tuning = world.tuning;
  image.shapes = world.shapes;
  image.pieces = world.pieces;
  image.tangents = world.tangents;
  image.routes = world.routes;
  image.bounds = world.upturned_bounds;
  image.max_platform_step = world.max_platform_step;
  image.regions.any = world.regions.any;
  image.regions.any_water = world.regions.any_water;
  for (Piece& piece : image.pieces) turn_over(world, piece);

  std::vector<Piece> entries;
  for (const Piece& piece : image.pieces) {
    if (is_any(piece.role, Role::solid | Role::solid_interior | Role::hazard) &&
        world.is_on_layers(piece.shape))
      entries.emplace_back(piece).box = image.territory(piece);
  }
  image.index = PieceIndex(entries);
}

}  // namespace

void prepare_mirror(CompiledWorld& world) {
  world.mirror = std::make_shared<MirrorImage>();
  if (world.regions.any_reverses_gravity) static_cast<void>(world.mirrored());
}

const CompiledWorld& CompiledWorld::mirrored() const {
  std::call_once(mirror->made, [&] { make_image(*this, mirror->world); });
  return mirror->world;
}

}  // namespace foothold
