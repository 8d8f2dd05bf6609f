// client.cpp
#include <foothold/client.hpp>
#include <foothold/udp.hpp>
#include <iostream>
#include <thread>

#include "moves.hpp"

using namespace foothold;

// Runs right, and presses jump twice on the way over the gap.
Input play(const PlayerView& self) {
  const double x = self.position.x;
  return {.x = to_axis(1.0), .jump = (x > 5 && x < 7.5) || (x > 8.5 && x < 11)};
}

int main(int argc, char** argv) try {
  Client client(connect_udp(argc > 1 ? argv[1] : "127.0.0.1:7777"), {.abilities = abilities()});

  while (client.status() != ClientStatus::disconnected) {
    if (const PlayerView* self = client.self()) client.set_input(play(*self));
    client.update(steady_now());

    // Draw here: client.world(), client.self(), client.others() and client.props().
    for (const auto& message : client.messages()) {
      const std::string text(message.begin(), message.end());
      std::cout << text << std::endl;
      if (text == "Round over") return 0;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
  std::cerr << describe(client.reason()) << '\n';
  return 1;
} catch (const std::exception& error) {  // Such as a malformed address.
  std::cerr << error.what() << '\n';
  return 2;
}
