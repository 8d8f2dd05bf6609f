#pragma once

#include <deque>
#include <functional>

#include "tools/play/sources/setup.hpp"
#include "tools/play/sources/source.hpp"

namespace foothold::play {

struct OnlinePlan {
  std::string server_name;
  /// Each makes a new connection. They may throw.
  std::function<std::unique_ptr<Transport>()> connect_player;
  std::function<std::unique_ptr<Transport>()> connect_bot;
  std::optional<World> known_world{};
  NetworkKnobs knobs{};
  Setup setup{};
  bool bots_have_link = false;
};

/// A client behind a simulated link. A second player shares its connection, and the bots follow it into its
/// room.
class Online final : public Source {
 public:
  /// Throws what `connect_player` throws.
  explicit Online(OnlinePlan plan);

  void update(Time elapsed, Input input) override;
  void set_second_input(Input input) override { second_input_ = input; }
  [[nodiscard]] const Scene& scene() const override { return scene_; }
  [[nodiscard]] Point draw_offset(ShapeId shape) const override { return client()->draw_offset(shape); }
  [[nodiscard]] bool is_on(ShapeId shape) const override { return client()->is_on(shape); }
  [[nodiscard]] const Client* client() const override { return &seats_.front().client; }
  void look(const Outlook& outlook) override;
  NetworkKnobs* network() override { return &plan_.knobs; }
  void retry() override;

  /// Lets through the packets that are due `ahead` of the last update.
  void pump(Time ahead);
  /// The player and all the bots play, or have given up.
  [[nodiscard]] bool settled() const;

 private:
  struct Seat {
    Client client;
    SimulatedLink* link;  // The client owns it. Null without one.
    BotBehaviour bot;     // Empty for a person.
  };

  [[nodiscard]] Seat make_seat(int index, ClientOptions options) const;
  [[nodiscard]] bool is_in_room() const;
  void connect();
  void set_input(Seat& seat, Input input);
  void admit_followers();
  void fill_scene();
  void add_connection_notice();
  void add_bot_notice();

  OnlinePlan plan_;
  std::deque<Seat> seats_;  // The players, and then the bots. It is never empty.
  Input second_input_;
  std::string retry_failure_;
  std::string bot_failure_;
  std::ptrdiff_t missing_bots_ = 0;
  Time bot_notice_end_{};
  Time now_{};
  Scene scene_;
};

}  // namespace foothold::play
