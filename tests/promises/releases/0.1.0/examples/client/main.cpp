// A minimal client: `client [HOST:PORT]` joins a server, jumps, and leaves once the server agrees.
#include <foothold/client.hpp>
#include <foothold/udp.hpp>
#include <iostream>
#include <thread>

using namespace foothold;

int main(int argc, char** argv) try {
  Client client(connect_udp(argc > 1 ? argv[1] : "127.0.0.1:7777"));
  std::optional<double> floor;

  while (client.status() != ClientStatus::disconnected) {
    client.update(steady_now());
    if (const PlayerView* self = client.self()) {
      // A game reads its controls here, and draws `self` and `client.others()`.
      client.set_input({.jump = self->ground.grounded || self->state.mode == Mode::jump});
      if (!floor && self->ground.grounded) floor = self->position.y;
    }
    if (const auto confirmed = client.confirmed_position(); confirmed && floor && confirmed->y > *floor + 1) {
      std::cout << "Jumped in room " << client.room() << ", and the server agrees.\n";
      return client.stats().desyncs == 0 ? 0 : 1;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
  std::cerr << describe(client.reason()) << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
