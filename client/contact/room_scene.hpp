#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "client/drawing/error_smoothing.hpp"
#include "client/drawing/leap_history.hpp"
#include "client/drawing/touching.hpp"
#include "foothold/client.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold {

/// Where to draw all that is in a room with contact. Everything is drawn between the timeline's last two
/// ticks, plus an offset that fades its corrections. Nothing here ever reaches a state.
class RoomScene {
 public:
  struct Frame {
    double share;  ///< Of the way from the tick before to the timeline's present.
    Time elapsed;
    bool exact;
    std::span<const std::uint16_t> aims;  ///< By pawn.
  };

  using Leaps = std::span<const LeapHistory>;  ///< By pawn.

  explicit RoomScene(const Environment& environment) : environment_(environment) {}

  /// The timeline has been corrected since the last `draw`.
  void absorb(const Timeline& timeline, Leaps leaps);
  void draw(const Timeline& timeline, Leaps leaps, const Frame& frame);

  [[nodiscard]] const std::vector<PlayerView>& characters() const { return characters_; }
  [[nodiscard]] const std::vector<ObjectView>& objects() const { return objects_; }
  /// Empty unless the room drives that shape's path.
  [[nodiscard]] std::optional<Point> offset_of(ShapeId shape) const;

 private:
  enum class Sort : std::uint8_t { character, crate, shape, projectile };

  /// Something that moves. A list of them is in the order of `Sort`.
  struct Mover {
    Sort sort;
    std::uint64_t id;
    std::size_t index;       // Among those of its sort in the room's state.
    Position position;       // After the timeline's present.
    Position move{};         // During that tick.
    bool is_placed = false;  // That tick put it there, instead of moving it there.
    bool is_new = true;      // It has not been drawn yet.
    ErrorSmoothing smoothing{};
    Point drawn{};
    // Of a character:
    Point warps{};  // The sum of them all.
    Length height{};
    bool is_upside_down = false;
  };

  void list(const Timeline& timeline, Leaps leaps);
  void list_objects(const Timeline& timeline);
  void relist(const Timeline& timeline, Leaps leaps, bool absorbs);
  [[nodiscard]] static const Mover* find(const std::vector<Mover>& movers, Sort sort, std::uint64_t id,
                                         std::size_t hint = 0);
  void keep_out_of_solids(std::size_t index, Area box, Tick now);
  void keep_touching(const Timeline& timeline, double share);
  void leave_hand(const Timeline& timeline, Leaps leaps, Mover& shot) const;
  void write_views(const Timeline& timeline, const Frame& frame);

  const Environment& environment_;
  std::vector<Mover> movers_;
  std::vector<Mover> before_;
  TouchKeeper touches_;
  std::vector<TouchKeeper::Body> bodies_;
  std::vector<PlayerView> characters_;
  std::vector<ObjectView> objects_;
};

}  // namespace foothold
