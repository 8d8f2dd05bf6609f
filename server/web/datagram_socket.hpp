#pragma once

#include <cstddef>
#include <optional>

#include "foothold/network.hpp"
#include "shared/net/udp/address.hpp"

namespace foothold::web {

/// Browsers keep to about 1,230 bytes. A longer datagram than this is dropped.
inline constexpr std::size_t kLongestDatagram = 1'500;

class DatagramSocket {
 public:
  struct Datagram {
    Address from;
    Bytes bytes;  ///< Valid until the next `receive`.
  };

  virtual ~DatagramSocket() = default;

  /// It never waits.
  virtual std::optional<Datagram> receive() = 0;
  /// What cannot be sent now is lost.
  virtual void send(Address to, Bytes datagram) = 0;
};

}  // namespace foothold::web
