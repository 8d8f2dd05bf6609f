// A server with rooms that note who comes and goes, and any number of clients on a virtual clock.
#pragma once

#include <gtest/gtest.h>

#include <list>
#include <map>
#include <set>
#include <string>

#include "foothold/encryption.hpp"
#include "server/internals.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {

using namespace std::chrono_literals;

inline std::string number_of(PlayerId id) { return std::to_string(static_cast<std::uint64_t>(id)); }
inline std::vector<std::uint8_t> data_of(std::string_view text) { return {text.begin(), text.end()}; }
inline std::string text_in(Bytes bytes) { return {bytes.begin(), bytes.end()}; }

inline World venue_world(bool with_contact) {
  Settings settings;
  settings.contact.enabled = with_contact;
  return flat_world(settings);
}

struct Visitor {
  Client client;
  Tap* tap = nullptr;  ///< Null for a guest.
  std::optional<Bot> bot{};
  Input held{};
  std::set<PlayerId> present{};
  std::vector<std::string> heard{};

  [[nodiscard]] const PlayerView* other(PlayerId id) const {
    for (const PlayerView& view : client.others()) {
      if (view.id == id) return &view;
    }
    return nullptr;
  }
};

class Venue {
 public:
  std::string log;
  std::map<std::string, GameRoom*> rooms;
  std::function<std::optional<std::string>(GameRoom&, const Attendee&)> gate;
  std::function<void(GameRoom&, PlayerId)> on_join;
  std::list<Visitor> visitors;

  /// With a key, it takes only tokens.
  explicit Venue(const World& world, ServerOptions options = open_options(),
                 std::optional<TokenKey> key = {}) {
    options.make_game = [this](GameRoom& room) { return std::make_unique<Rules>(room, *this); };
    server_.emplace(world, key ? encrypt_server(network_.server(), {*key}) : network_.server(),
                    std::move(options));
  }
  ~Venue() {
    visitors.clear();
    server_.reset();
  }

  static ServerOptions open_options() {
    return {.room_size = 8, .timeout = 5s, .room_spectators = 4, .local_players = 4};
  }

  Visitor& join(const ClientOptions& options = {}, const Link& link = {.rtt = 60ms},
                const std::string& token = {}) {
    auto tap = std::make_unique<Tap>(std::make_unique<SimulatedLink>(network_.client(), link, ++seed_));
    Tap* const handle = tap.get();
    std::unique_ptr<Transport> transport = std::move(tap);
    if (!token.empty()) transport = encrypt_client(std::move(transport), token);
    return visitors.emplace_back(Visitor{Client(std::move(transport), options), handle});
  }
  Visitor& add_guest(Visitor& host, const std::string& name = {}, std::string_view data = {}) {
    return visitors.emplace_back(Visitor{host.client.add_local_player(name, bytes_of(data))});
  }
  void leave(const Visitor& visitor) {
    visitors.remove_if([&](const Visitor& each) { return &each == &visitor; });
  }

  /// In the room's next tick.
  void act(const std::string& room, std::function<void(GameRoom&)> chore) {
    chores_.emplace(room, std::move(chore));
    run_for(20ms);
  }

  void run_for(Time duration) {
    for (const Time end = now_ + duration; now_ < end; now_ += 8ms) {
      server_->update(now_);
      for (Visitor& each : visitors) each.client.set_input(each.bot ? each.bot->next() : each.held);
      for (Visitor& each : visitors) each.client.update(now_);
      for (Visitor& each : visitors) check_frame(each);
    }
  }

  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] Server& server() { return *server_; }
  [[nodiscard]] const Avatar* avatar(PlayerId id) { return ServerInternals::of(*server_).avatar(id); }

 private:
  class Rules final : public Game {
   public:
    Rules(GameRoom& room, Venue& venue) : room_(room), venue_(venue), name_(room.name()) {
      venue.rooms[name_] = &room;
    }
    ~Rules() override { venue_.rooms.erase(name_); }

    std::optional<std::string> on_join_request(const Attendee& who) override {
      return venue_.gate ? venue_.gate(room_, who) : std::nullopt;
    }
    void on_join(PlayerId id) override {
      note("join", id);
      if (venue_.on_join) venue_.on_join(room_, id);
    }
    void on_leave(PlayerId id, Reason why) override { note("leave", id, name_of(why)); }
    void on_spectator_join(PlayerId id) override { note("watch", id); }
    void on_spectator_leave(PlayerId id, Reason why) override { note("unwatch", id, name_of(why)); }
    void on_drop(PlayerId id) override { note("drop", id); }
    void on_resume(PlayerId id) override { note("resume", id); }
    void on_message(PlayerId id, Bytes text) override { note("message", id, text_in(text)); }
    void on_refused(PlayerId id, Reason why, const std::string& detail) override {
      note("refused", id, detail.empty() ? name_of(why) : detail);
    }
    void on_tick() override {
      while (auto chore = venue_.chores_.extract(name_)) chore.mapped()(room_);
    }

   private:
    void note(const std::string& what, PlayerId id, std::string_view more = {}) {
      venue_.log +=
          name_ + " " + what + " " + number_of(id) + (more.empty() ? "" : " ") + std::string(more) + "; ";
    }

    GameRoom& room_;
    Venue& venue_;
    std::string name_;
  };

  /// Whoever is shown has entered, once, and has not left since.
  static void check_frame(Visitor& visitor) {
    for (const auto& message : visitor.client.messages()) visitor.heard.push_back(text_in(message));
    if (visitor.client.status() == ClientStatus::disconnected) return;
    for (const ClientEvent& event : visitor.client.events()) {
      const bool left =
          event.kind == ClientEvent::Kind::left_view || event.kind == ClientEvent::Kind::left_room;
      ASSERT_TRUE(event.kind != ClientEvent::Kind::entered || visitor.present.insert(event.player).second);
      ASSERT_TRUE(!left || visitor.present.erase(event.player) == 1);
    }
    ASSERT_EQ(visitor.present.size(), visitor.client.others().size());
    ASSERT_EQ(visitor.client.stats().desyncs, 0U);
    ASSERT_EQ(visitor.client.stats().malformed_messages, 0U);
  }

  MemoryNetwork network_;
  std::multimap<std::string, std::function<void(GameRoom&)>> chores_;
  std::optional<Server> server_;
  Time now_{};
  std::uint64_t seed_ = 0;
};

/// The parameter is whether the room has contact.
class BothKinds : public testing::TestWithParam<bool> {
 protected:
  Venue venue_{venue_world(GetParam())};
};

}  // namespace foothold::test
