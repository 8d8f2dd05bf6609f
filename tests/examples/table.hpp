// A sample game's server and players on the `mobile` link, with a check of every frame that each of them
// draws.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <functional>

#include "foothold/client.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "tests/examples/frame_check.hpp"

namespace foothold::test {

class Table {
 public:
  using Behaviour = std::function<Input(const Client&)>;

  struct Seat {
    Client client;
    Behaviour play;
    Input input{};
    FrameCheck check{};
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
        seat.check(seat.client);
        seat.input = seat.play(seat.client);
        seat.client.set_input(seat.input);
        done = look(seat) || done;
      }
    }
    return done;
  }

  std::deque<Seat> seats;
  Time now{};

 private:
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
