// What must hold of every frame that a player draws.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "foothold/client.hpp"

namespace foothold::test {

inline constexpr Point kBody{0.5, 1};
/// At the window's zoom.
inline constexpr double kPixel = 0.02;
inline constexpr double kUnseen = 0.005;

inline std::vector<PlayerView> everyone_on(const Client& client) {
  std::vector<PlayerView> players(client.others().begin(), client.others().end());
  players.push_back(*client.self());
  return players;
}

struct DrawnBox {
  Point centre;
  Point size;
};

inline DrawnBox body_at(Point feet) { return {feet + Point{0, kBody.y / 2}, kBody}; }

/// How deep one is inside the other. Negative: how far from it.
inline double depth_in(const DrawnBox& a, const DrawnBox& b) {
  return std::min((a.size.x + b.size.x) / 2 - std::abs(a.centre.x - b.centre.x),
                  (a.size.y + b.size.y) / 2 - std::abs(a.centre.y - b.centre.y));
}

/// One for each client.
class FrameCheck {
 public:
  void operator()(const Client& client) {
    SCOPED_TRACE(testing::Message() << "tick " << client.self()->tick.count);
    const std::vector<PlayerView> players = everyone_on(client);
    for (const PlayerView& player : players) {
      check_riding(player, players, client);
      check_crates(player, client);
      check_solids(body_at(player.position), client);
      for (const PlayerView& other : players) {
        if (player.id < other.id) check_apart(player, other);
      }
    }
    for (const ObjectView& object : client.objects()) {
      if (object.kind == ObjectKind::crate) check_solids({object.position, object.size}, client);
    }
  }

  int riding_frames = 0;
  int pushing_frames = 0;

 private:
  struct Ride {
    std::pair<PlayerId, ObjectId> carrier;
    Tick since;
  };

  void check_riding(const PlayerView& rider, const std::vector<PlayerView>& players, const Client& client) {
    const std::pair on(rider.ground.on_character, rider.ground.on_object);
    Ride& ride = rides_[rider.id];
    if (ride.carrier != on) ride = {on, rider.tick};
    // During the tick in which it lands, it is still on its way down.
    if (ride.since == rider.tick) return;

    const auto expect_on = [&](const DrawnBox& carrier) {
      ++riding_frames;
      EXPECT_NEAR(rider.position.y, carrier.centre.y + carrier.size.y / 2, kPixel);
      EXPECT_NEAR(rider.position.x, carrier.centre.x, (carrier.size.x + kBody.x) / 2 + kPixel);
    };
    for (const PlayerView& player : players) {
      if (player.id == on.first) expect_on(body_at(player.position));
    }
    for (const ObjectView& crate : client.objects()) {
      if (crate.id == on.second) expect_on({crate.position, crate.size});
    }
  }

  void check_crates(const PlayerView& player, const Client& client) {
    for (const ObjectView& crate : client.objects()) {
      if (crate.kind != ObjectKind::crate) continue;
      const double in_crate = depth_in(body_at(player.position), {crate.position, crate.size});
      EXPECT_LT(in_crate, kUnseen);
      pushing_frames += crate.velocity.x != 0 && in_crate > -kUnseen;
    }
  }

  void check_apart(const PlayerView& a, const PlayerView& b) {
    // Two that were put in one place ignore each other until they are apart.
    Tick& mingled = mingled_[{a.id, b.id}];
    if (depth_in(body_at(to_metres(a.state.position)), body_at(to_metres(b.state.position))) > 0)
      mingled = a.tick;
    const double in_other = depth_in(body_at(a.position), body_at(b.position));
    if (a.tick > mingled + 1) {
      EXPECT_LT(in_other, kUnseen);
    }
  }

  static void check_solids(const DrawnBox& body, const Client& client) {
    // The straight line between two ticks may cut a corner, as in any room.
    constexpr double kCutCorner = 0.1;
    const std::vector<Shape>& shapes = client.world()->level().shapes;
    for (std::uint32_t id = 0; id < shapes.size(); ++id) {
      const std::vector<Point>& corners = shapes[id].points;
      if (shapes[id].kind != ShapeKind::solid || !client.is_on(ShapeId{id})) continue;
      const Point size = corners[1] - corners[0];
      const double in_solid = depth_in(body, {corners[0] + Point{size.x / 2, size.y / 2}, size});
      EXPECT_LT(in_solid, kCutCorner) << "shape " << id;
    }
  }

  std::map<PlayerId, Ride> rides_;
  std::map<std::pair<PlayerId, PlayerId>, Tick> mingled_;
};

}  // namespace foothold::test
