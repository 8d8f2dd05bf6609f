#pragma once

#include <memory>
#include <vector>

#include "client/remote/remote_player.hpp"

namespace foothold {

/// Everyone else in view.
class RemotePlayers {
 public:
  RemotePlayers(const Environment& environment, std::vector<ClientEvent>& events, ClientStats& stats)
      : environment_(environment), events_(events), stats_(stats) {}

  /// The slots of the connection's own players. Whoever it had in one has left.
  void ignore(const SlotSet& own);
  void receive(const Snapshot& snapshot);
  void show(const FrameTime& time);
  /// Tells the game that all have gone.
  void remove_all();

  [[nodiscard]] const std::vector<PlayerView>& views() const { return views_; }
  /// The slots whose whole state is needed, as many as a packet holds.
  void list_requests(std::vector<Slot>& slots) const;

 private:
  RemotePlayer* player_for(const Snapshot& snapshot, const Entry& keyframe);
  void vacate(Slot slot, ClientEvent::Kind departure);

  const Environment& environment_;
  SlotSet own_;
  std::vector<ClientEvent>& events_;
  ClientStats& stats_;
  // One who has left is still shown for a moment, when its slot may already be another's.
  std::vector<std::unique_ptr<RemotePlayer>> players_;
  std::vector<RemotePlayer*> slots_;
  std::vector<PlayerView> views_;
};

}  // namespace foothold
