#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "foothold/transport.hpp"
#include "foothold/world.hpp"
#include "server/lobby/send_window.hpp"
#include "shared/net/protocol/protocol.hpp"
#include "shared/support/function_ref.hpp"

namespace foothold {

struct EncodedWorld {
  World world;
  Buffer bytes;
  std::uint64_t digest;
  Buffer packed{};  ///< The first download packs it as it goes, for all the others.
  std::size_t bytes_packed = 0;

  [[nodiscard]] bool is_all_packed() const { return bytes_packed == bytes.size(); }
};

/// Sends levels to the clients that lack them, in pieces. Whoever asked first is served first.
class Downloads {
 public:
  explicit Downloads(Transport& transport) : transport_(transport) {}

  /// A world is encoded once for as long as anyone holds the result.
  std::shared_ptr<EncodedWorld> encoded(const World& world);

  /// In place of any that the peer has begun.
  void start(PeerId peer, std::shared_ptr<EncodedWorld> world) {
    running_[peer] = {std::move(world), ++started_};
  }
  /// False if it had none.
  bool cancel(PeerId peer) { return running_.erase(peer) > 0; }
  /// Whether it is the server, and not the peer, that holds the download up.
  [[nodiscard]] bool is_waiting_its_turn(PeerId peer) const;

  /// A tick's worth. It tells `progressed` of each piece.
  void send(Time now, FunctionRef<PeerId> progressed);

 private:
  struct Download {
    std::shared_ptr<EncodedWorld> world;
    std::uint64_t number = 0;  ///< In the order that they began.
    std::size_t sent = 0;
    Time last_sent{};
    SendWindow window{};
  };

  /// What all the downloads together may still do in this tick.
  struct Budget {
    int chunks;
    int blocks;
  };

  /// False if it must wait.
  bool send_chunk(PeerId peer, Download& download, Budget& budget);

  Transport& transport_;
  std::map<const CompiledWorld*, std::weak_ptr<EncodedWorld>> shelf_;
  std::map<PeerId, Download> running_;
  std::uint64_t started_ = 0;
};

}  // namespace foothold
