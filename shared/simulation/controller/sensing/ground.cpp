#include "shared/simulation/controller/sensing/ground.hpp"

#include <tuple>

#include "shared/simulation/controller/sensing/one_way.hpp"
#include "shared/simulation/controller/sensing/sweep.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// Of pieces that the feet meet together, the one with the greatest claim is the ground.
auto claim_of(const Piece& piece, Contact contact, const Box& body, const Surroundings& around) {
  const Tuning& tuning = around.tuning;
  const Length middle = body.min.x + tuning.half_width;
  const Length under_probe = std::min(piece.box.max.x, middle + tuning.probe_half_width) -
                             std::max(piece.box.min.x, middle - tuning.probe_half_width);
  // Bodies share one shape, `none`, and between them the nearer wins: their ids would favour a slot.
  const Length off_centre =
      piece.shape == ShapeId::none ? abs((piece.box.min.x - middle) + (piece.box.max.x - middle)) : Length{};
  return std::tuple(contact != Contact::steep, std::max(under_probe.raw, 0), piece.role == Role::solid,
                    ~static_cast<std::uint32_t>(piece.shape), -off_centre.raw, !piece.underside,
                    piece.slant * around.state.facing, ~static_cast<std::uint32_t>(piece.id));
}

/// A limit comes and goes with the moves of a tick, so it wedges nobody. A body that stands there does.
bool is_wedged(const Surroundings& around, const Box& body, int direction) {
  const Hit hit = sweep_across(around, body, direction, kWedgeRoom);
  if (around.company == nullptr) return hit.blocked();
  return (hit.blocked() && hit.piece != around.company->limit_piece()) ||
         around.company->is_propped(body, direction, kWedgeRoom);
}

}  // namespace

Contact contact_with(const Piece& piece, const Box& body, const Tuning& tuning) {
  if (piece.slant == 0 || past_summit(piece, body) > Length{}) return Contact::level;
  // Only the tip of an underside can be met from above, and then the face on top of it decides.
  return piece.angle() <= tuning.max_angle && !piece.underside ? Contact::slope : Contact::steep;
}

Ground find_ground(const Surroundings& around, const Box& body, Length reach) {
  Ground ground{reach};
  Piece best{};
  const Box soles{{body.min.x + kUnit, body.min.y}, {body.max.x - kUnit, body.min.y}};
  around.for_each(
      kObstacles | Role::body, {{soles.min.x, soles.min.y - reach}, soles.max}, [&](const Piece& piece) {
        const Length gap = gap_to<Axis::y>(piece, body, -1);
        if (gap < Length{} || gap > ground.distance || !holds(around, piece, body)) return;

        const Contact contact = contact_with(piece, body, around.tuning);
        const bool alone = gap < ground.distance || ground.contact == Contact::none;
        ground.can_drop = (alone || ground.can_drop) && (piece.droppable || contact == Contact::steep);
        if (!alone && claim_of(piece, contact, body, around) < claim_of(best, ground.contact, body, around))
          return;
        best = piece;
        ground.distance = gap;
        ground.contact = contact;
      });
  if (ground.contact == Contact::none) return ground;

  ground.piece = &around.world.piece(best.id);
  if (ground.contact == Contact::steep) {
    const Box resting = body.moved({{}, -ground.distance});
    if (is_wedged(around, resting, -best.slant)) ground.contact = Contact::wedge;
    ground.can_drop = ground.supports() && best.droppable;
  }
  return ground;
}

}  // namespace foothold
