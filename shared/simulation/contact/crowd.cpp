#include "shared/simulation/contact/crowd.hpp"

#include <algorithm>
#include <utility>

#include "shared/simulation/controller/sensing/ray.hpp"

namespace foothold {
namespace {

// A row of crates between a moving solid and a wall, with stacks on it, takes about half as many.
constexpr int kMaxRounds = 16;

bool share_area(const Box& a, const Box& b) {
  return a.overlaps_along<Axis::x>(b) && a.overlaps_along<Axis::y>(b);
}

/// Whether their straight moves take one through the middle of the other. To cut a corner is no fault, since
/// every move is made one axis at a time.
bool pass_through(const Body& a, const Body& b) {
  const Position size = (a.start.max - a.start.min) + (b.start.max - b.start.min);
  const Position rim{size.x / 4, size.y / 4};
  const Position move = b.travel() - a.travel();
  if (abs(move.x) <= rim.x && abs(move.y) <= rim.y) return false;
  const Box middle{a.start.min - b.start.max + rim, a.start.max - b.start.min - rim};
  return crossing(middle, {}, move).has_value();
}

/// Whether it is a roof that keeps `lower` out of `upper`. Two that began apart along x are kept apart along
/// x, unless their sides pass through each other.
bool needs_roof(const Bodies& bodies, std::size_t lower, std::size_t upper) {
  return bodies.is_under(lower, upper) &&
         (bodies[lower].start.overlaps_along<Axis::x>(bodies[upper].start) || !bodies.block(lower, upper));
}

}  // namespace

void Crowd::start_over() {
  rows_.clear();
  bodies_.all().for_each([&](std::size_t body) {
    wishes_[body] = {.pushers = wishes_[body].pushers};
    limits_[body] = {};
    seated_[body] = bodies_[body].start;
  });
  changed_ = run_;
  clashing_ = {};
  rows_are_stale_ = false;
}

/// Notes what a run shows of the body's wish, and of the solids beside it.
void Crowd::learn(std::size_t body, const Attempt& attempt) {
  Wish wish = wishes_[body];
  const Limits& limits = limits_[body];
  const Length move = attempt.end.min.x - bodies_[body].start.min.x;
  // A slide down a steep face ends a little short of a limit, and that is as far as it can go.
  const bool is_same_ride = std::exchange(wish.carry, attempt.carry) == attempt.carry;
  const bool is_short_of_most = is_same_ride && limits.most && move < *limits.most && move >= Length{};
  const bool is_short_of_least = is_same_ride && limits.least && move > *limits.least && move <= Length{};
  if ((limits.most && move > *limits.most) || is_short_of_least) {
    wish.least = move;
  } else if ((limits.least && move < *limits.least) || is_short_of_most) {
    wish.most = move;
  } else if (move != limits.least && move != limits.most) {
    wish.own = move - attempt.carry;
    wish.shove = attempt.on_foot && !is_crate(body) ? within(wish.own, in_one_tick(world_.tuning.push_speed))
                                                    : Length{};
  }
  if (std::exchange(wishes_[body], wish) != wish && rows_.linked().has(body)) rows_are_stale_ = true;
}

void Crowd::run_ticks(Mover& mover) {
  for (const std::size_t body : std::span(from_below_).first(count_)) {
    if (!stale_.has(body) || !bodies_.all().has(body)) continue;
    const Attempt attempt = fixed_.has(body)
                                ? Attempt{bodies_[body].start, bodies_[body].start}
                                : mover.attempt(body, Company(world_, bodies_, body, limits_[body]));
    run_.add(body);
    if (attempt.crushed) {
      doomed_.add(body);
      continue;
    }
    learn(body, attempt);
    const Box before = bodies_[body].end;
    if (std::exchange(seated_[body], attempt.seated).min != attempt.seated.min ||
        attempt.end.min != before.min)
      changed_.add(body);
    if (attempt.end.min == before.min) continue;

    bodies_.move(body, attempt.end);
    const Box reach = bodies_[body].swept().joined(before);
    (bodies_.around(reach.grown(kMetre / 4)) - stale_).for_each([&](std::size_t upper) {
      if (!bodies_.is_under(body, upper)) return;
      // A walk looks a little way down for its ground, but a crate at rest minds only what touches it.
      const Box sensed = bodies_[upper].swept().grown(run_.has(upper) ? kMetre / 4 : Length{});
      if (sensed.touches(reach)) stale_.add(upper);
    });
  }
  stale_ = {};
}

void Crowd::judge_pair(std::size_t a, std::size_t b) {
  if (bodies_.is_under(b, a)) std::swap(a, b);
  const Body& first = bodies_[a];
  const Body& second = bodies_[b];
  if (needs_roof(bodies_, a, b)) {
    const std::optional<Length> floor = floor_over(a, b);
    if (!floor || *floor >= first.end.max.y) return;
    needs_roofs_ = true;
  } else {
    if (!bodies_.block(a, b) || first.start.overlaps_along<Axis::x>(second.start)) return;
    const auto [left, right] = first.start.min.x < second.start.min.x ? std::pair(a, b) : std::pair(b, a);
    const bool have_crossed = bodies_[left].end.max.x > bodies_[right].end.min.x &&
                              (first.end.overlaps_along<Axis::y>(second.end) || pass_through(first, second));
    if (!have_crossed &&
        !(bodies_.is_under(a, b) && share_area(first.swept(), seated_[b]) &&
          first.end.overlaps_along<Axis::x>(seated_[b]) && first.end.max.y > seated_[b].min.y))
      return;
    if (rows_.link(left, right)) rows_are_stale_ = true;
  }
  clashing_.add(a);
  clashing_.add(b);
}

void Crowd::find_clashes() {
  const BodySet suspects = (changed_ | std::exchange(clashing_, {})) & bodies_.all();
  changed_ = {};
  needs_roofs_ = false;
  BodySet judged;
  suspects.for_each([&](std::size_t body) {
    judged.add(body);
    const Box reach = bodies_[body].swept();
    (bodies_.around(reach) - judged).for_each([&](std::size_t other) {
      if (bodies_[other].swept().touches(reach)) judge_pair(body, other);
    });
  });
}

/// A shove may be passed to any body that is close beside one in a row.
void Crowd::link_neighbours() {
  const Length shove = in_one_tick(world_.tuning.push_speed);
  BodySet seen;
  for (BodySet fresh = clashing_ & rows_.linked(); fresh.any();) {
    seen |= fresh;
    BodySet next;
    fresh.for_each([&](std::size_t body) {
      const Body& one = bodies_[body];
      const Position margin{shove * 2 + abs(wishes_[body].carry), {}};
      const Box reach{one.swept().min - margin, one.swept().max + margin};
      bodies_.around(reach).for_each([&](std::size_t other) {
        const Body& two = bodies_[other];
        const bool is_beside = one.start.overlaps_along<Axis::y>(two.start) &&
                               one.end.overlaps_along<Axis::y>(two.end) &&
                               !one.start.overlaps_along<Axis::x>(two.start);
        if (!is_beside || !two.swept().touches(reach) || !bodies_.block(body, other) ||
            bodies_.is_under(body, other) || bodies_.is_under(other, body))
          return;
        const bool is_new =
            one.start.min.x < two.start.min.x ? rows_.link(body, other) : rows_.link(other, body);
        rows_are_stale_ = rows_are_stale_ || is_new;
        next.add(other);
      });
    });
    fresh = next - seen;
  }
}

void Crowd::set_limits(std::size_t body, const Limits& limits) {
  if (std::exchange(limits_[body], limits) != limits) stale_.add(body);
}

void Crowd::share_rows() {
  rows_are_stale_ = false;
  const BodySet squeezed = rows_.solve(wishes_);
  squeezed.for_each([&](std::size_t body) { crush(rows_.row_of(body, squeezed)); });
  rows_.linked().for_each([&](std::size_t body) {
    const Length move = rows_.move_of(body);
    const Length wished = wishes_[body].carry + wishes_[body].own;
    Limits limits{.roof = limits_[body].roof};
    if (move < wished) limits.most = move;
    if (move > wished) limits.least = move;
    // One that has been stopped just there, by a limit or by a solid, need not run again.
    const bool is_there = bodies_[body].travel().x == move &&
                          (limits.least.has_value() == limits_[body].least.has_value()) &&
                          (limits.most.has_value() == limits_[body].most.has_value());
    if (is_there) {
      limits_[body] = limits;
    } else {
      set_limits(body, limits);
    }
  });
}

/// How high the top of `lower` may end, for the sake of a body that began over it.
std::optional<Length> Crowd::floor_over(std::size_t lower, std::size_t upper) const {
  const Body& low = bodies_[lower];
  const Body& high = bodies_[upper];
  const bool is_solid = bodies_.block(lower, upper);
  std::optional<Length> floor;
  const auto lower_to = [&](Length height) { floor = std::min(floor.value_or(height), height); };
  if (low.end.overlaps_along<Axis::x>(seated_[upper])) lower_to(seated_[upper].min.y);
  // Its own move keeps clear of a body under it, but a roof may press it down.
  if (limits_[upper].roof && (floor || (is_solid && low.end.overlaps_along<Axis::x>(high.end))))
    lower_to(*limits_[upper].roof - high.end.height());
  if (!floor && is_solid && low.end.max.y > high.start.min.y && !limits_[lower].roof &&
      pass_through(low, high))
    lower_to(high.start.min.y);
  return floor;
}

void Crowd::lower_roofs() {
  BodySet stuck;
  for (std::size_t i = count_; i-- > 0;) {
    const std::size_t body = from_below_[i];
    if (!bodies_.all().has(body)) continue;
    const Body& low = bodies_[body];
    Limits limits = limits_[body];
    pressing_[body] = {};
    bodies_.around(low.swept()).for_each([&](std::size_t upper) {
      if (!bodies_[upper].swept().touches(low.swept()) || !needs_roof(bodies_, body, upper)) return;
      const std::optional<Length> floor = floor_over(body, upper);
      if (!floor || *floor > low.end.max.y) return;
      if (*floor < low.end.max.y) limits.roof = std::min(limits.roof.value_or(*floor), *floor);
      if (*floor < low.end.max.y || floor == limits_[body].roof) pressing_[body].add(upper);
    });
    // It has tried to get under this very roof, and failed.
    if (limits == limits_[body] && limits.roof && low.end.max.y > *limits.roof && pressing_[body].any())
      stuck.add(body);
    set_limits(body, limits);
  }

  stuck.for_each([&](std::size_t bottom) {
    BodySet stack;
    stack.add(bottom);
    for (const std::size_t body : std::span(from_below_).first(count_)) {
      if (stack.has(body)) stack |= pressing_[body];
    }
    crush(stack);
  });
}

void Crowd::pin() {
  clashing_.for_each([&](std::size_t body) {
    const Length top = bodies_[body].start.max.y;
    set_limits(body, {Length{}, Length{}, std::min(limits_[body].roof.value_or(top), top)});
  });
  if (!stale_.any()) crush(clashing_);
}

void Crowd::crush(const BodySet& squeezed) {
  const BodySet mortal = squeezed - fixed_;
  mortal.for_each([&](std::size_t body) {
    if (!is_crate(body) || mortal.characters() == 0) doomed_.add(body);
  });
}

/// Of two with equal tops neither is under the other, so their order makes no difference. That lets this
/// start from the last tick's order, which is nearly right.
void Crowd::sort_from_below() {
  BodySet fresh = bodies_.all();
  std::size_t count = 0;
  const auto insert = [&](std::size_t body) {
    std::size_t place = count++;
    for (; place > 0 && bodies_[from_below_[place - 1]].start.max.y > bodies_[body].start.max.y; --place)
      from_below_[place] = from_below_[place - 1];
    from_below_[place] = static_cast<std::uint8_t>(body);
  };
  for (std::size_t i = 0; i < count_; ++i) {
    if (!fresh.has(from_below_[i])) continue;
    fresh.remove(from_below_[i]);
    insert(from_below_[i]);
  }
  fresh.for_each(insert);
  count_ = count;
}

BodySet Crowd::move(const BodySet& awake, const BodySet& fixed, Mover& mover) {
  fixed_ = fixed;
  fixed.for_each([&](std::size_t body) { set_pushers(body, 0); });
  sort_from_below();
  run_ = crushed_ = doomed_ = {};
  stale_ = awake - fixed;
  start_over();
  bool is_pinning = false;
  for (int round = 1; stale_.any(); ++round) {
    run_ticks(mover);
    if (!doomed_.any()) {
      find_clashes();
      is_pinning = is_pinning || round > kMaxRounds;
      if (!is_pinning) {
        link_neighbours();
        if (rows_are_stale_) share_rows();
        if (needs_roofs_) lower_roofs();
        is_pinning = clashing_.any() && !stale_.any() && !doomed_.any();
      }
      if (is_pinning) pin();
    }
    if (!doomed_.any()) continue;

    crushed_ |= doomed_;
    std::exchange(doomed_, {}).for_each([&](std::size_t body) { bodies_.remove(body); });
    start_over();
    stale_ = bodies_.all();
    is_pinning = false;
    round = 0;
  }
  return crushed_;
}

}  // namespace foothold
