#include "shared/simulation/contact/projectiles.hpp"

#include <algorithm>
#include <tuple>

#include "shared/simulation/controller/sensing/ray.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// One projectile's move. It meets a thing that moves as seen from that thing, so neither can skip the other.
class Shot {
 public:
  Shot(const Projectile& projectile, const Airspace& air)
      : projectile_(projectile),
        air_(air),
        half_{projectile.size.x / 2, projectile.size.y / 2},
        from_(projectile.position),
        move_(in_one_tick(projectile.velocity)),
        box_{from_ - half_, from_ + half_} {}

  std::optional<ProjectileHit> first_hit() {
    air_.world.for_each_piece(box_.swept(move_), [&](const Piece& piece) { try_piece(piece); });
    air_.bodies.around(box_.swept(move_)).for_each([&](std::size_t body) { try_body(body); });
    return hit_;
  }

 private:
  void try_piece(const Piece& piece) {
    if (!is_any(piece.role, Role::solid | Role::solid_interior) ||
        (air_.switches != nullptr && !air_.switches->is_on(piece.shape, air_.tick)))
      return;
    const Position offset = air_.world.offset_before(piece, air_.tick, air_.switches);
    const Position travel = air_.world.offset_before(piece, air_.tick + 1, air_.switches) - offset;
    const Piece before = piece.moved(offset);
    const Box least = box_.grown(half_ == Position{} ? kUnit : Length{});
    std::optional<Crossing> found;
    if (piece.interior) {
      // It was made, or a shape has appeared, where no edge can stop it.
      if (before.box.contains(least) && air_.world.covers(before, least))
        found = Crossing{0, from_, {{}, kOne}};
    } else {
      found = box_crossing(air_.world, before, half_, from_, from_ + move_ - travel);
    }
    if (found)
      consider(*found, static_cast<std::int64_t>(piece.id),
               {.projectile = {}, .normal = {}, .shape = piece.shape});
  }

  void try_body(std::size_t index) {
    const Body& body = air_.bodies[index];
    if (!is_crate(index) && body.player == projectile_.owner) return;
    const std::optional<Crossing> found =
        crossing({body.start.min - half_, body.start.max + half_}, from_, from_ + move_ - body.travel());
    if (found)
      consider(*found, static_cast<std::int64_t>(air_.world.body_piece(index)),
               {{}, {}, body.player, body.object});
  }

  /// Of things that it meets together, the level's come first.
  void consider(const Crossing& found, std::int64_t rank, ProjectileHit hit) {
    if (hit_ && std::tuple(found.share, rank) > nearest_) return;
    nearest_ = {found.share, rank};
    hit.projectile = projectile_;
    hit.projectile.position =
        from_ + Position{scale(move_.x, found.share, kWholeWay), scale(move_.y, found.share, kWholeWay)};
    hit.normal = found.normal;
    hit_ = hit;
  }

  const Projectile& projectile_;
  const Airspace& air_;
  Position half_;
  Position from_;
  Position move_;
  Box box_;
  std::optional<ProjectileHit> hit_;
  std::tuple<std::int64_t, std::int64_t> nearest_;
};

}  // namespace

void fly(std::vector<Projectile>& projectiles, const Airspace& air, std::vector<ProjectileHit>& hits) {
  std::size_t kept = 0;
  for (Projectile projectile : projectiles) {
    projectile.velocity.y = within(projectile.velocity.y - projectile.gravity, air.world.tuning.max_speed);
    if (const std::optional<ProjectileHit> hit = Shot(projectile, air).first_hit()) {
      hits.push_back(*hit);
      continue;
    }
    projectile.position = projectile.position + in_one_tick(projectile.velocity);
    if (--projectile.ticks > 0 && air.world.bounds.contains({projectile.position, projectile.position}))
      projectiles[kept++] = projectile;
  }
  projectiles.resize(kept);
}

}  // namespace foothold
