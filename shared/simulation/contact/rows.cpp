#include "shared/simulation/contact/rows.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

// Sharing a gap can leave a unit of it over.
constexpr Length kTouching = kUnit * 2;

template <class Visit>
void for_each_member(std::uint64_t team, Visit visit) {
  for (; team != 0; team &= team - 1) visit(static_cast<std::size_t>(std::countr_zero(team)));
}

}  // namespace

void Rows::clear() {
  linked_ = {};
  count_ = 0;
}

bool Rows::link(std::size_t left, std::size_t right) {
  for (const std::size_t body : {left, right}) {
    if (linked_.has(body)) continue;
    linked_.add(body);
    neighbours_[body] = {};
    from_left_[count_++] = static_cast<std::uint8_t>(body);
    is_sorted_ = false;
  }
  if (neighbours_[left][1].has(right)) return false;
  neighbours_[left][1].add(right);
  neighbours_[right][0].add(left);
  return true;
}

Length Rows::gap(std::size_t body, std::size_t next, int direction) const {
  if (direction < 0) std::swap(body, next);
  return bodies_[next].start.min.x - bodies_[body].start.max.x + moved_[next] - moved_[body];
}

/// The part of a further move that the level leaves room for.
Length Rows::allowed(std::size_t body, Length move) const {
  const Wish& wish = wishes_[body];
  return std::clamp(move, std::min(wish.least - moved_[body], Length{}),
                    std::max(wish.most - moved_[body], Length{}));
}

/// Each body comes before those ahead of it.
template <class Visit>
void Rows::for_each_going(int direction, Visit visit) const {
  for (std::size_t i = 0; i < count_; ++i) visit(from_left_[direction > 0 ? i : count_ - 1 - i]);
}

/// Two that close on each other share their gap in proportion to their moves, and one that follows another
/// gets as far as that one lets it.
void Rows::cut_short(Lengths& moves) const {
  const Lengths wanted = moves;
  for (const int direction : {-1, 1}) {
    for_each_going(-direction, [&](std::size_t body) {
      const Length whole = wanted[body] * direction;
      if (whole <= Length{}) return;
      Length move = whole;
      ahead(body, direction).for_each([&](std::size_t next) {
        const Length room = gap(body, next, direction);
        const std::int64_t oncoming = -wanted[next].raw * direction;
        const Length share = oncoming > 0 ? Length{static_cast<std::int32_t>(
                                                std::int64_t{room.raw} * whole.raw / (whole.raw + oncoming))}
                                          : room + moves[next] * direction;
        move = std::min(move, share);
      });
      moves[body] = move * direction;
    });
  }
}

void Rows::add(const Lengths& moves) {
  for_each_going(1, [&](std::size_t body) { moved_[body] += moves[body]; });
}

/// Shovers that meet through touching bodies have a tug of war. Only the stronger side shoves, and no harder
/// than it is stronger.
void Rows::cancel_opposed(Lengths& shoves) const {
  std::array<std::uint64_t, kMaxContactCharacters> opponents{};
  std::uint64_t opposed = 0;
  Teams behind;
  for_each_going(1, [&](std::size_t body) {
    behind[body] = shoves[body] > Length{} ? std::uint64_t{1} << body : 0;
    ahead(body, -1).for_each([&](std::size_t left) {
      if (gap(left, body, 1) <= kTouching) behind[body] |= behind[left];
    });
    if (shoves[body] >= Length{}) return;
    opponents[body] = behind[body];
    opposed |= behind[body];
    for_each_member(behind[body], [&](std::size_t other) { opponents[other] |= std::uint64_t{1} << body; });
  });

  while (opposed != 0) {
    std::uint64_t tug = std::uint64_t{1} << std::countr_zero(opposed);
    for (std::uint64_t known = 0; known != tug;) {
      const std::uint64_t fresh = tug & ~std::exchange(known, tug);
      for_each_member(fresh, [&](std::size_t body) { tug |= opponents[body]; });
    }
    Length net{};
    for_each_member(tug, [&](std::size_t body) { net += shoves[body]; });
    for_each_member(tug, [&](std::size_t body) {
      shoves[body] = sign(net) == sign(shoves[body]) ? within(shoves[body], abs(net)) : Length{};
    });
    opposed &= ~tug;
  }
}

/// How far the shoves in one direction would move each body, without a sign.
void Rows::pass_along(const Lengths& shoves, int direction, Lengths& moves) const {
  Teams teams;
  for_each_going(direction, [&](std::size_t body) {
    Length move = std::max(shoves[body] * direction, Length{});
    std::uint64_t team = move > Length{} ? std::uint64_t{1} << body : 0;
    ahead(body, -direction).for_each([&](std::size_t behind) {
      if (moves[behind] == Length{}) return;
      const Length passed = moves[behind] - gap(behind, body, direction);
      move = std::max(move, passed);
      if (passed > Length{}) team |= teams[behind];
    });
    const int pushers = wishes_[body].pushers;
    const bool yields = move > Length{} && pushers > 0 && (pushers == 1 || std::popcount(team) >= pushers);
    moves[body] = yields ? allowed(body, move * direction) * direction : Length{};
    teams[body] = team;
  });
}

void Rows::shove(Lengths& shoves) {
  cancel_opposed(shoves);
  Lengths moves{};
  Lengths leftward;
  pass_along(shoves, 1, moves);
  pass_along(shoves, -1, leftward);
  for_each_going(1, [&](std::size_t body) { moves[body] -= leftward[body]; });
  cut_short(moves);

  // A shover that something else has stopped takes nobody further than it gets itself.
  for (const int direction : {-1, 1}) {
    for_each_going(direction, [&](std::size_t body) {
      if (moves[body] * direction <= Length{}) return;
      Length needed = std::max(shoves[body] * direction, Length{});
      ahead(body, -direction).for_each([&](std::size_t behind) {
        needed = std::max(needed, moves[behind] * direction - gap(behind, body, direction));
      });
      moves[body] = within(moves[body], needed);
    });
  }
  add(moves);
}

BodySet Rows::yield_to_solids() {
  const auto is_forced = [&](std::uint8_t body) {
    return moved_[body] < wishes_[body].least || moved_[body] > wishes_[body].most;
  };
  if (std::none_of(from_left_.begin(), from_left_.begin() + static_cast<std::ptrdiff_t>(count_), is_forced))
    return {};

  // The least and the most that each can move on by, given the solids at the ends of its row.
  Lengths least;
  Lengths most;
  for_each_going(1, [&](std::size_t body) {
    least[body] = wishes_[body].least - moved_[body];
    ahead(body, -1).for_each(
        [&](std::size_t left) { least[body] = std::max(least[body], least[left] - gap(left, body, 1)); });
  });
  for_each_going(-1, [&](std::size_t body) {
    most[body] = wishes_[body].most - moved_[body];
    ahead(body, 1).for_each(
        [&](std::size_t right) { most[body] = std::min(most[body], most[right] + gap(body, right, 1)); });
  });

  BodySet squeezed;
  for_each_going(1, [&](std::size_t body) {
    if (least[body] > most[body]) return squeezed.add(body);
    moved_[body] += std::clamp(Length{}, least[body], most[body]);
  });
  return squeezed;
}

BodySet Rows::solve(const std::array<Wish, kMaxBodies>& wishes) {
  wishes_ = wishes.data();
  if (!std::exchange(is_sorted_, true)) {
    std::sort(
        from_left_.begin(), from_left_.begin() + static_cast<std::ptrdiff_t>(count_),
        [&](std::uint8_t a, std::uint8_t b) { return bodies_[a].start.min.x < bodies_[b].start.min.x; });
  }

  Lengths moves{};
  bool any_carried = false;
  for_each_going(1, [&](std::size_t body) {
    moved_[body] = {};
    moves[body] = allowed(body, wishes[body].carry);
    any_carried = any_carried || moves[body] != Length{};
  });
  if (any_carried) {
    cut_short(moves);
    add(moves);
  }

  for_each_going(1, [&](std::size_t body) { moves[body] = allowed(body, wishes[body].own); });
  cut_short(moves);
  add(moves);

  // What is left of each shove.
  bool any_shoves = false;
  for_each_going(1, [&](std::size_t body) {
    moves[body] = approach(wishes[body].shove, {}, abs(moves[body]));
    any_shoves = any_shoves || moves[body] != Length{};
  });
  if (any_shoves) shove(moves);
  return yield_to_solids();
}

BodySet Rows::row_of(std::size_t body, const BodySet& squeezed) const {
  BodySet row;
  row.add(body);
  for (BodySet fresh = row; fresh.any();) {
    BodySet next;
    fresh.for_each([&](std::size_t each) { (next |= ahead(each, -1)) |= ahead(each, 1); });
    fresh = (next & squeezed) - row;
    row |= fresh;
  }
  return row;
}

}  // namespace foothold
