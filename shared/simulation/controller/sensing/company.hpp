#pragma once

#include <optional>

#include "shared/simulation/controller/sensing/bodies.hpp"
#include "shared/support/function_ref.hpp"

namespace foothold {

/// Where the bodies beside and above one leave it room to end a tick. It does not move out of these by
/// itself, and is shoved into them as far as the level allows.
struct Limits {
  std::optional<Length> least{};  ///< Of its move to the right.
  std::optional<Length> most{};
  std::optional<Length> roof{};  ///< The height of its top.

  friend bool operator==(const Limits&, const Limits&) = default;
};

/// A head that feet must end on or above.
struct Lift {
  Length height;  ///< Above the feet.
  PieceId piece = PieceId::none;
};

/// The other bodies of a room, as one of them meets them. While the room moves, it meets only those that are
/// under it, which have moved already; its limits stand for the rest. Between moves it meets them all.
class Company {
 public:
  /// Between moves. One that is `upside_down` meets the mirror images of the others.
  Company(const CompiledWorld& world, const Bodies& bodies, std::size_t self, bool upside_down = false)
      : world_(world), bodies_(bodies), self_(self), upside_down_(upside_down) {}
  /// During a move, in which no other body changes for as long as this lasts.
  Company(const CompiledWorld& world, const Bodies& bodies, std::size_t self, const Limits& limits);

  [[nodiscard]] const Body& body(PieceId id) const { return bodies_[world_.body_of(id)]; }
  /// What a sweep meets at a limit.
  [[nodiscard]] PieceId limit_piece() const { return world_.body_piece(kMaxBodies); }
  [[nodiscard]] bool has_roof() const { return limits_ != nullptr && limits_->roof; }

  /// Visits those that touch `box`, each where this tick leaves it.
  void for_each(const Box& box, FunctionRef<const Piece&> visit) const {
    if (!is_alone_in(box)) visit_met(box, visit);
  }
  /// How far one moves during this tick. Zero for one that is not met.
  [[nodiscard]] Position travel(PieceId id) const;
  /// The highest head in line with `body` that has come up to more than `least` above its feet, or else
  /// `least`.
  [[nodiscard]] Lift lift(const Box& body, Length least) const {
    return limits_ == nullptr || is_alone_in(body.swept({{}, least})) ? Lift{least}
                                                                      : highest_head(body, least);
  }
  /// Whether one that stands on the ground is within `reach` of a side.
  [[nodiscard]] bool is_propped(const Box& body, int direction, Length reach) const;

  // How much of `distance` the limits allow. It is negative where the body is beyond one already.
  [[nodiscard]] Length room_across(const Box& body, int direction, Length distance) const;
  [[nodiscard]] Length room_above(const Box& body, Length distance) const;
  /// The part of a move to the right that does not go beyond a limit.
  [[nodiscard]] Length allowed(const Box& body, Length move) const;

 private:
  [[nodiscard]] bool meets(std::size_t other) const {
    return limits_ != nullptr ? bodies_.is_under(other, self_) : bodies_.meet(other, self_);
  }

  [[nodiscard]] Box seen(const Box& box) const { return upside_down_ ? upturned(box) : box; }
  [[nodiscard]] bool is_alone_in(const Box& box) const { return window_.contains(box) && !met_.touches(box); }
  template <class Visit>
  void for_each_met(const Box& box, Visit visit) const;
  void visit_met(const Box& box, FunctionRef<const Piece&> visit) const;
  [[nodiscard]] Lift highest_head(const Box& body, Length least) const;

  const CompiledWorld& world_;
  const Bodies& bodies_;
  std::size_t self_;
  bool upside_down_ = false;
  const Limits* limits_ = nullptr;
  // Most of a move's questions are about this window, so those that it meets there are found once.
  Box window_ = kNowhere;
  BodySet in_window_;
  Box met_;  // It holds all that they cover. With none, it is a point outside the window.
};

}  // namespace foothold
