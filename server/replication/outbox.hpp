#pragma once

#include <utility>
#include <vector>

#include "foothold/transport.hpp"
#include "shared/net/protocol/protocol.hpp"

namespace foothold {

/// A room's reliable messages to its players, in order. Those about a new level wait until it has been
/// announced.
class Outbox {
 public:
  struct Message {
    PeerId peer;
    Epoch epoch;
    Buffer bytes;
  };

  void post(Message message) { messages_.push_back(std::move(message)); }
  /// The players are being told of this level. False if they have been already.
  bool announce(Epoch epoch) { return std::exchange(announced_, epoch) != epoch; }
  void cancel(PeerId peer) {
    std::erase_if(messages_, [peer](const Message& message) { return message.peer == peer; });
  }
  /// Returns the peer of each message that was dropped, since it has left too much unread.
  std::vector<PeerId> send(Transport& transport);

 private:
  Epoch announced_ = 0;
  std::vector<Message> messages_;
};

}  // namespace foothold
