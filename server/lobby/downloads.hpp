#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "foothold/transport.hpp"
#include "foothold/world.hpp"
#include "shared/net/protocol/protocol.hpp"
#include "shared/support/function_ref.hpp"

namespace foothold {

struct EncodedWorld {
  World world;
  Buffer bytes;
  std::uint64_t digest;
};

/// Sends levels to the clients that lack them, in pieces and in turn.
class Downloads {
 public:
  explicit Downloads(Transport& transport) : transport_(transport) {}

  /// A world is encoded once for as long as anyone holds the result.
  std::shared_ptr<const EncodedWorld> encoded(const World& world);

  /// In place of any that the peer has begun.
  void start(PeerId peer, std::shared_ptr<const EncodedWorld> world) { running_[peer] = {std::move(world)}; }
  /// False if it had none.
  bool cancel(PeerId peer) { return running_.erase(peer) > 0; }
  /// Whether it is the server, and not the peer, that holds the download up.
  [[nodiscard]] bool is_waiting_its_turn(PeerId peer) const;

  /// A tick's worth. It tells `progressed` of each piece.
  void send(FunctionRef<PeerId> progressed);

 private:
  struct Download {
    std::shared_ptr<const EncodedWorld> world;
    std::size_t sent = 0;
  };

  Transport& transport_;
  std::map<const CompiledWorld*, std::weak_ptr<const EncodedWorld>> shelf_;
  std::map<PeerId, Download> running_;
};

}  // namespace foothold
