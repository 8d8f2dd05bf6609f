#pragma once

#include <sys/socket.h>

#include <string>
#include <string_view>

#include "shared/net/udp/address.hpp"

namespace foothold::test {

/// A bare socket on a free loopback port.
class Socket {
 public:
  /// `SOCK_STREAM` or `SOCK_DGRAM`.
  explicit Socket(int type);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  [[nodiscard]] Address address() const;
  /// Callers get through, and are never answered.
  void listen() const;
  void connect(const std::string& address) const;
  void send(std::string_view bytes) const;
  /// All that comes until the other end hangs up.
  [[nodiscard]] std::string receive_all() const;

 private:
  int descriptor_;
};

/// A loopback address that was free a moment ago.
inline Address free_address(int type) { return Socket(type).address(); }

}  // namespace foothold::test
