#include "shared/controller/sensing/candidate_cache.hpp"

namespace foothold {

void CandidateCache::refill(const CompiledWorld& world, const Box& box) {
  constexpr Length kMargin = kMetre * 2;
  bounds_ = box.grown(kMargin);
  has_movers_ = false;
  count_ = 0;
  world.for_each_piece(bounds_, [&](const Piece& piece) {
    if (piece.role == Role::solid_interior) return;
    if (count_ < ids_.size()) ids_[count_] = piece.id;
    ++count_;
    has_movers_ = has_movers_ || piece.moving;
  });
}

}  // namespace foothold
