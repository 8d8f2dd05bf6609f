// A sample game's server and players on the `mobile` link, with a check of every frame that each of them
// draws.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <functional>
#include <map>
#include <vector>

#include "foothold/client.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"

namespace foothold::test {

inline constexpr Point kBody{0.5, 1};
/// Under a pixel, at the window's zoom.
inline constexpr double kUnseen = 0.02;

inline std::vector<PlayerView> everyone_on(const Client& client) {
  std::vector<PlayerView> players(client.others().begin(), client.others().end());
  players.push_back(*client.self());
  return players;
}

/// How deep a character is drawn inside a box. Negative: how far from it.
inline double depth_in(const PlayerView& player, Point centre, Point size) {
  return std::min((size.x + kBody.x) / 2 - std::abs(player.position.x - centre.x),
                  (size.y + kBody.y) / 2 - std::abs(player.position.y + kBody.y / 2 - centre.y));
}

inline double depth_in(const PlayerView& player, const PlayerView& other) {
  return depth_in(player, other.position + Point{0, kBody.y / 2}, kBody);
}

class Table {
 public:
  using Behaviour = std::function<Input(const Client&)>;

  struct Seat {
    Client client;
    Behaviour play;
    Input input{};
    std::map<PlayerId, Tick> riding_since{};
  };

  /// It does not divide a tick, so frames fall everywhere between two.
  static constexpr Time kFrame = std::chrono::milliseconds(7);

  Table(const World& world, Abilities abilities, std::uint64_t seed)
      : abilities_(std::move(abilities)),
        server_(world, network_.server(), {.abilities = abilities_}),
        seed_(seed) {}

  Seat& join(Behaviour play) {
    auto link = std::make_unique<SimulatedLink>(network_.client(), link_named("mobile").value_or(Link{}),
                                                seed_ * 16 + seats.size());
    seats.push_back({Client(std::move(link), {.abilities = abilities_}), std::move(play)});
    return seats.back();
  }

  /// Plays until `look`, which sees each playing seat after each frame, is true of one. False if it never is.
  bool play_until(Time limit, const std::function<bool(const Seat&)>& look) {
    bool done = false;
    for (const Time end = now + limit; now < end && !done && !testing::Test::HasFailure(); now += kFrame) {
      server_.update(now);
      for (Seat& seat : seats) {
        seat.client.update(now);
        if (seat.client.status() != ClientStatus::playing) continue;
        EXPECT_EQ(seat.client.stats().desyncs, 0U);
        check_riders(seat);
        check_crates(seat.client);
        seat.input = seat.play(seat.client);
        seat.client.set_input(seat.input);
        done = look(seat) || done;
      }
    }
    return done;
  }

  std::deque<Seat> seats;
  Time now{};
  int riding_frames = 0;
  int pushing_frames = 0;

 private:
  void check_riders(Seat& seat) {
    const std::vector<PlayerView> players = everyone_on(seat.client);
    for (const PlayerView& rider : players) {
      const auto carrier = std::ranges::find(players, rider.ground.on_character, &PlayerView::id);
      if (carrier == players.end()) {
        seat.riding_since.erase(rider.id);
        continue;
      }
      // During the tick in which it lands, it is still on its way down.
      if (seat.riding_since.try_emplace(rider.id, rider.tick).first->second == rider.tick) continue;
      ++riding_frames;
      EXPECT_NEAR(rider.position.y, carrier->position.y + kBody.y, kUnseen) << "tick " << rider.tick.count;
      EXPECT_NEAR(rider.position.x, carrier->position.x, kBody.x + kUnseen) << "tick " << rider.tick.count;
    }
  }

  void check_crates(const Client& client) {
    for (const ObjectView& crate : client.objects()) {
      if (crate.kind != ObjectKind::crate) continue;
      for (const PlayerView& player : everyone_on(client)) {
        const double depth = depth_in(player, crate.position, crate.size);
        EXPECT_LT(depth, kUnseen) << "tick " << player.tick.count;
        pushing_frames += crate.velocity.x != 0 && depth > -kUnseen;
      }
    }
  }

  Abilities abilities_;
  MemoryNetwork network_;
  Server server_;
  std::uint64_t seed_;
};

/// Whether the last frame confirmed an event of the game's with this code.
template <class Code>
bool confirms(const Client& client, Code code) {
  return std::ranges::any_of(client.events(), [&](const ClientEvent& seen) {
    return seen.kind == ClientEvent::Kind::confirmed && seen.event.type == EventType::game &&
           seen.event.code == static_cast<std::uint16_t>(code);
  });
}

}  // namespace foothold::test
