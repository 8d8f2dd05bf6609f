#pragma once

#include <deque>
#include <functional>

#include "client/bots/bot_player.hpp"
#include "tools/play/sources/source.hpp"

namespace foothold::play {

struct OnlinePlan {
  std::string server_name;
  /// Each makes a new connection. They may throw.
  std::function<std::unique_ptr<Transport>()> connect_player;
  std::function<std::unique_ptr<Transport>()> connect_bot;
  ClientOptions options{};
  NetworkKnobs knobs{};
  int bots = 0;
};

/// A client behind a simulated link. Once it plays, bots follow it into its room, without the link.
class Online final : public Source {
 public:
  /// Throws what `connect_player` throws.
  explicit Online(OnlinePlan plan);

  void update(Time elapsed, Input input) override;
  [[nodiscard]] const Scene& scene() const override { return scene_; }
  [[nodiscard]] Point draw_offset(ShapeId shape) const override { return client_->draw_offset(shape); }
  [[nodiscard]] bool is_on(ShapeId shape) const override { return client_->is_on(shape); }
  NetworkKnobs* network() override { return &plan_.knobs; }
  void retry() override;

  /// Lets through the packets that are due `ahead` of the last update.
  void pump(Time ahead) { link_->pump(now_ + ahead); }
  /// The player and all the bots play, or have given up.
  [[nodiscard]] bool settled() const;

 private:
  void connect();
  void update_bots();
  void fill_scene();
  void add_connection_notice();
  void add_bot_notice();

  OnlinePlan plan_;
  SimulatedLink* link_ = nullptr;  // The client owns it.
  std::optional<Client> client_;
  std::deque<BotPlayer> bots_;
  std::string retry_failure_;
  std::string bot_failure_;
  std::ptrdiff_t missing_bots_ = 0;
  Time bot_notice_end_{};
  Time now_{};
  Scene scene_;
};

}  // namespace foothold::play
