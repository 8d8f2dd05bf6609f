#pragma once

#include <memory>
#include <string>

#include "shared/net/udp/address.hpp"

namespace foothold::test {

/// What a sidecar knows, and has been told.
struct SidecarState {
  std::string state = "Scheduled";
  bool deleted = false;
  bool has_counter = true;  ///< Whether the manifest declares `players`.
  int readies_to_lose = 0;  ///< They are answered as queued, and have no effect.
  std::size_t padding = 0;  ///< Each record is longer by this many bytes.

  int readies = 0;
  int healths = 0;
  int counts = 0;
  int shutdowns = 0;
  int watches = 0;  ///< Ever begun. The real one frees none of them.
  int allocations = 0;
  int players = 0;
  int capacity = 512;
};

/// A stand-in for the HTTP side of Agones 1.59's SDK server.
class Sidecar {
 public:
  explicit Sidecar(Address address, SidecarState state = {});
  ~Sidecar();

  [[nodiscard]] SidecarState now() const;
  /// As a GameServerAllocation does, which may raise the counter.
  void allocate(int seats = 0);
  void set_padding(std::size_t bytes);
  /// Only the timestamp changes, and not the state.
  void delete_game_server();

 private:
  class Service;
  std::unique_ptr<Service> service_;
};

}  // namespace foothold::test
