// A peer that writes ENet's datagrams by hand, to do what ENet itself never would.
#pragma once

#include <enet/enet.h>

#include <optional>

#include "shared/net/protocol/protocol.hpp"
#include "shared/net/udp/enet_session.hpp"

namespace foothold::test {

/// A UDP socket at 127.0.0.`host`, which talks only to ports of 127.0.0.1.
class RawSocket {
 public:
  struct Datagram {
    std::uint16_t port;
    Buffer bytes;
    std::uint32_t host;  ///< In network order.
  };

  explicit RawSocket(std::uint8_t host = 1);
  RawSocket(const RawSocket&) = delete;
  RawSocket& operator=(const RawSocket&) = delete;
  ~RawSocket() { enet_socket_destroy(socket_); }

  [[nodiscard]] std::uint16_t port() const;
  void send(std::uint16_t port, Buffer bytes) const;
  [[nodiscard]] std::optional<Datagram> receive() const;

 private:
  EnetSession session_;
  ENetSocket socket_;
};

Buffer connect_datagram(std::uint32_t id, std::uint32_t mtu = 1'200);

/// A server's answer to a connect, and the datagrams that can follow it.
class Invitation {
 public:
  /// Empty unless the datagram answers the connect with that id.
  static std::optional<Invitation> from(Bytes datagram, std::uint32_t id);

  [[nodiscard]] Buffer acceptance() const;
  /// It asks to be acknowledged, but lacks the time that an acknowledgement must echo.
  [[nodiscard]] Buffer unanswerable_goodbye() const;

 private:
  std::uint16_t peer_ = 0;
  ENetProtocolHeader header_{};
  ENetProtocolVerifyConnect command_{};
};

}  // namespace foothold::test
