#include "server/room/outbox.hpp"

#include <algorithm>
#include <span>

namespace foothold {
namespace {

// Reliable bytes that one client may leave untaken.
constexpr std::size_t kMaxBacklog = std::size_t{1} << 20;

}  // namespace

std::vector<PlayerId> Outbox::send(Transport& transport) {
  std::vector<PlayerId> stalled;
  const auto held = std::find_if(letters_.begin(), letters_.end(),
                                 [&](const Letter& letter) { return letter.epoch != announced_; });
  for (const Letter& letter : std::span(letters_.begin(), held)) {
    if (transport.backlog(letter.peer) < kMaxBacklog) {
      transport.send(letter.peer, Channel::reliable, letter.bytes);
    } else {
      stalled.push_back(letter.player);
    }
  }
  letters_.erase(letters_.begin(), held);
  return stalled;
}

}  // namespace foothold
