#include "shared/controller/sensing/ground.hpp"

#include <tuple>

#include "shared/controller/sensing/one_way.hpp"
#include "shared/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

/// Of pieces that the feet meet together, the one with the greatest claim is the ground.
auto claim_of(const Piece& piece, Contact contact, const Box& body, const Surroundings& around) {
  const Tuning& tuning = around.tuning;
  const Length middle = body.min.x + tuning.half_width;
  const Length under_probe = std::min(piece.box.max.x, middle + tuning.probe_half_width) -
                             std::max(piece.box.min.x, middle - tuning.probe_half_width);
  return std::tuple(contact != Contact::steep, std::max(under_probe.raw, 0), piece.role == Role::solid,
                    ~static_cast<std::uint32_t>(piece.shape), !piece.underside,
                    piece.slant * around.state.facing, ~static_cast<std::uint32_t>(piece.id));
}

}  // namespace

Contact contact_with(const Piece& piece, const Box& body, const Tuning& tuning) {
  if (piece.slant == 0 || past_summit(piece, body) > Length{}) return Contact::level;
  // Only the tip of an underside can be met from above, and then the face on top of it decides.
  return piece.angle() <= tuning.max_angle && !piece.underside ? Contact::slope : Contact::steep;
}

Ground find_ground(const Surroundings& around, const Box& body, Length reach) {
  Ground ground{reach};
  decltype(claim_of({}, {}, body, around)) best_claim{};
  bool only_droppable = true;
  around.for_each(
      kObstacles, {{body.min.x, body.min.y - reach}, {body.max.x, body.min.y}}, [&](const Piece& piece) {
        if (!body.overlaps_along<Axis::x>(piece.box)) return;
        const Length gap = gap_to<Axis::y>(piece, body, -1);
        if (gap < Length{} || gap > ground.distance || !holds(around, piece, body)) return;

        const bool first = gap < ground.distance || ground.piece == nullptr;
        const Contact contact = contact_with(piece, body, around.tuning);
        const bool droppable = piece.role != Role::solid && around.world.shape(piece.shape).droppable;
        only_droppable = (first || only_droppable) && (droppable || contact == Contact::steep);
        const auto claim = claim_of(piece, contact, body, around);
        if (!first && claim < best_claim) return;
        best_claim = claim;
        ground = {gap, contact, &around.world.piece(piece.id)};
      });

  if (ground.contact == Contact::steep) {
    const Box resting = body.moved({{}, -ground.distance});
    if (sweep_across(around, resting, -ground.piece->slant, kWedgeRoom).blocked())
      ground.contact = Contact::wedge;
    ground.can_drop = ground.supports() && ground.piece->role != Role::solid &&
                      around.world.shape(ground.piece->shape).droppable;
  } else {
    ground.can_drop = ground.supports() && only_droppable;
  }
  return ground;
}

}  // namespace foothold
