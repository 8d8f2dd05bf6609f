// A stage whose one room has a game that the test plays by hand.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <string>
#include <utility>

#include "foothold/error.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {

using namespace std::chrono_literals;

inline Position at(double x, double y) { return to_position({x, y}); }
inline Velocity speed(double x, double y) { return to_velocity({x, y}, 60); }
inline Link mobile() { return *link_named("mobile"); }

struct Script {
  GameRoom* room = nullptr;  ///< The newest.
  std::string log;           ///< The hooks that are not called on every tick.
  std::deque<std::function<void(GameRoom&)>> chores;
  std::function<void(GameRoom&)> each_tick;
  std::function<void(GameRoom&, const CharacterView&)> each_step;
  std::function<void(GameRoom&, const std::string&)> each_line;
  std::vector<std::pair<PlayerId, Event>> events;
};

class ScriptedGame final : public Game {
 public:
  ScriptedGame(GameRoom& room, Script& script) : room_(room), script_(script) { script.room = &room; }

  void on_level() override { note("level"); }
  void on_join(PlayerId id) override { note("join " + name(id)); }
  void on_resume(PlayerId id) override { note("resume " + name(id)); }
  void on_leave(PlayerId id, Reason why) override {
    note("leave " + name(id) + " " + std::string(name_of(why)));
  }
  void on_message(PlayerId id, Bytes text) override {
    note(name(id) + " says " + std::string(text.begin(), text.end()));
  }
  void on_event(PlayerId id, const Event& event) override { script_.events.emplace_back(id, event); }
  void on_exit(PlayerId id, MarkerId marker) override {
    note(name(id) + " exits " + room_.world().marker(marker).name);
  }
  void on_enter(PlayerId id, MarkerId marker) override {
    note(name(id) + " enters " + room_.world().marker(marker).name);
  }
  void on_bump(PlayerId id, PropId /*prop*/) override { note(name(id) + " bumps"); }
  void on_step(const CharacterView& character) override {
    if (script_.each_step) script_.each_step(room_, character);
  }
  void on_tick() override {
    for (; !script_.chores.empty(); script_.chores.pop_front()) script_.chores.front()(room_);
    if (script_.each_tick) script_.each_tick(room_);
  }

 private:
  static std::string name(PlayerId id) {
    return is_ai(id) ? "ai" : std::to_string(static_cast<std::uint64_t>(id));
  }
  void note(const std::string& line) {
    script_.log += line + "; ";
    if (script_.each_line) script_.each_line(room_, line);
  }

  GameRoom& room_;
  Script& script_;
};

class Table : public Script, public Stage {
 public:
  explicit Table(const World& world, ServerOptions options = {}, std::uint64_t seed = 1)
      : Stage(world, with_game(std::move(options), *this), seed) {}

  /// Does something in the room's next tick, and waits for that.
  void act(std::function<void(GameRoom&)> chore) {
    chores.push_back(std::move(chore));
    ASSERT_TRUE(run_until([&] { return chores.empty(); }, 1s));
  }

 private:
  static ServerOptions with_game(ServerOptions options, Script& script) {
    options.make_game = [&script](GameRoom& opened) {
      return std::make_unique<ScriptedGame>(opened, script);
    };
    return options;
  }
};

}  // namespace foothold::test
