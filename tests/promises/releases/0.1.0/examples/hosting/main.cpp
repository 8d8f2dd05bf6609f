// One player hosts: a server runs in the game's own loop, and the host and a guest join it over UDP.
#include <foothold/client.hpp>
#include <foothold/files.hpp>
#include <foothold/server.hpp>
#include <foothold/udp.hpp>
#include <iostream>
#include <thread>

using namespace foothold;

int main() {
  // To let in guests from other machines, listen on "0.0.0.0:7777".
  UdpListener listener = listen_udp("127.0.0.1:0");
  const std::string address = "127.0.0.1:" + std::to_string(listener.port);
  Server server(World(builtin_level()), std::move(listener.transport));
  Client host(connect_udp(address));
  Client guest(connect_udp(address));

  while (host.status() != ClientStatus::disconnected && guest.status() != ClientStatus::disconnected) {
    const Time now = steady_now();
    server.update(now);
    host.update(now);
    guest.update(now);

    guest.set_input({.jump = guest.self() != nullptr && guest.self()->ground.grounded});
    for (const ClientEvent& seen : host.events()) {
      if (seen.kind != ClientEvent::Kind::happened || seen.event.type != EventType::jumped) continue;
      std::cout << "On " << address << ", the host saw the guest jump.\n";
      return 0;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
  std::cerr << "A connection was lost.\n";
  return 1;
}
