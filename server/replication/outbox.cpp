#include "server/replication/outbox.hpp"

#include <algorithm>
#include <span>

namespace foothold {
namespace {

// Reliable bytes that one client may leave unread.
constexpr std::size_t kMaxUnreadBytes = std::size_t{1} << 20;

}  // namespace

std::vector<PeerId> Outbox::send(Transport& transport) {
  std::vector<PeerId> stalled;
  const auto held = std::find_if(messages_.begin(), messages_.end(),
                                 [&](const Message& message) { return message.epoch != announced_; });
  for (const Message& message : std::span(messages_.data(), held - messages_.begin())) {
    if (transport.backlog(message.peer) < kMaxUnreadBytes) {
      transport.send(message.peer, Channel::reliable, message.bytes);
    } else {
      stalled.push_back(message.peer);
    }
  }
  messages_.erase(messages_.begin(), held);
  return stalled;
}

}  // namespace foothold
