#pragma once

#include <enet/enet.h>

#include <array>
#include <deque>
#include <map>
#include <string>

#include "foothold/network.hpp"
#include "shared/support/buffer.hpp"

namespace foothold::bench {

/// Stands between clients and a server on loopback, and delays every datagram. Unlike a `SimulatedLink`, it
/// delays ENet's acknowledgements too.
class DelayRelay {
 public:
  DelayRelay(std::uint16_t server_port, Time round_trip)
      : server_(loopback(server_port)), delay_(round_trip / 2) {}
  DelayRelay(const DelayRelay&) = delete;
  DelayRelay& operator=(const DelayRelay&) = delete;
  ~DelayRelay() {
    enet_socket_destroy(front_);
    for (const auto& [client, socket] : back_) enet_socket_destroy(socket);
  }

  [[nodiscard]] std::string address() const {
    ENetAddress bound{};
    enet_socket_get_address(front_, &bound);
    return "127.0.0.1:" + std::to_string(bound.port);
  }

  void pump(Time now) {
    ENetAddress from{};
    for (Buffer bytes; receive(front_, from, bytes);) {
      if (!back_.contains(from.port)) back_[from.port] = open_socket();
      waiting_.push_back({now + delay_, back_[from.port], server_, bytes});
    }
    for (const auto& [client, socket] : back_) {
      for (Buffer bytes; receive(socket, from, bytes);)
        waiting_.push_back({now + delay_, front_, loopback(client), bytes});
    }
    for (; !waiting_.empty() && waiting_.front().due <= now; waiting_.pop_front()) {
      Datagram& next = waiting_.front();
      const ENetBuffer buffer{.data = next.bytes.data(), .dataLength = next.bytes.size()};
      enet_socket_send(next.socket, &next.to, &buffer, 1);
    }
  }

 private:
  struct Datagram {
    Time due;
    ENetSocket socket;
    ENetAddress to;
    Buffer bytes;
  };

  static ENetAddress loopback(std::uint16_t port) { return {ENET_HOST_TO_NET_32(0x7F00'0001), port}; }

  static ENetSocket open_socket() {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const ENetAddress any_port = loopback(0);
    enet_socket_bind(socket, &any_port);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
    return socket;
  }

  static bool receive(ENetSocket socket, ENetAddress& from, Buffer& bytes) {
    std::array<std::uint8_t, 2'048> room;
    ENetBuffer buffer{.data = room.data(), .dataLength = room.size()};
    const int size = enet_socket_receive(socket, &from, &buffer, 1);
    if (size > 0) bytes.assign(room.begin(), room.begin() + size);
    return size > 0;
  }

  ENetAddress server_;
  Time delay_;
  ENetSocket front_ = open_socket();
  std::map<std::uint16_t, ENetSocket> back_;  // By the client's port.
  std::deque<Datagram> waiting_;
};

}  // namespace foothold::bench
