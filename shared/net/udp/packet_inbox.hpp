#pragma once

#include <vector>

#include "foothold/transport.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

/// Unreliable messages that wait to be polled, in memory that is used again.
class PacketInbox {
 public:
  [[nodiscard]] bool empty() const { return next_ == packets_.size(); }

  /// Once all have been taken, this ends the life of their bytes.
  void add(PeerId peer, Bytes message) {
    if (empty()) {
      next_ = 0;
      packets_.clear();
      bytes_.clear();
    }
    packets_.push_back({peer, bytes_.size(), message.size()});
    bytes_.insert(bytes_.end(), message.begin(), message.end());
  }

  /// It must not be empty.
  TransportEvent take() {
    const auto& [peer, start, size] = packets_[next_++];
    return {TransportEvent::Kind::received, peer, Channel::unreliable, Bytes(bytes_).subspan(start, size)};
  }

 private:
  struct Packet {
    PeerId peer;
    std::size_t start;
    std::size_t size;
  };

  std::vector<Packet> packets_;
  std::size_t next_ = 0;
  Buffer bytes_;
};

}  // namespace foothold
