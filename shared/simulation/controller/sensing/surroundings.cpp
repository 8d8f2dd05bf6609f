#include "shared/simulation/controller/sensing/surroundings.hpp"

namespace foothold {

void Surroundings::place(CandidateCache::Slots slots) const {
  unplaced_ &= ~slots;
  for (; slots != 0; slots &= slots - 1) {
    Piece& piece = cache_.first_of(slots);
    piece.box = world.piece(piece.id).box.moved(offset_before(piece, now));
  }
}

void Surroundings::for_each_that_passes(Role roles, const Box& box, FunctionRef<const Piece&> visit) const {
  if (!cache_.answers_for(box)) {
    world.for_each_piece(box, [&](const Piece& piece) {
      if (is_any(piece.role, roles) && is_on(piece)) visit(piece);
    });
    return;
  }
  for (CandidateCache::Slots slots = cache_.near(box) & cache_.with(roles); slots != 0; slots &= slots - 1) {
    const Piece& piece = world.piece(cache_.first_of(slots).id);
    if (world.territory(piece).touches(box) && is_on(piece)) visit(piece);
  }
}

void Surroundings::for_each_from_the_tree(Role roles, Box box, FunctionRef<const Piece&> visit) const {
  for_each_that_passes(roles, box, [&](const Piece& piece) {
    const Piece placed = piece.moved(offset_before(piece, now));
    if (placed.box.touches(box)) visit(placed);
  });
}

}  // namespace foothold
