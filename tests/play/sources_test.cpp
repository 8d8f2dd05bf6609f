#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "cli/replace_file.hpp"
#include "foothold/error.hpp"
#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "shared/content/formats/settings_writer.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/play/sources/offline.hpp"
#include "tools/play/sources/playback.hpp"
#include "tools/play/view/view.hpp"

namespace foothold::play {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

constexpr Time kFrame{16'667};
constexpr Input kRight{.x = kFullAxis};

std::string level_with_floor_at(const std::string& y) {
  return R"({"spawns": [[0, 1]], "shapes": [{"kind": "solid", "box": [-99, -5, 99, )" + y + "]}]}";
}

std::string notices_of(const Source& source) {
  std::string text;
  for (const Notice& notice : source.scene().notices) text += notice.title + ": " + notice.reason + "\n";
  return text;
}

#define EXPECT_NOTICE(source, words) \
  EXPECT_NE(notices_of(source).find(words), std::string::npos) << notices_of(source)

TEST(SettingsWriter, EverySettingReadsBack) {
  Settings settings;
  for_each_setting(settings, []<class Value>(SettingKey key, Value& value) {
    if constexpr (std::is_same_v<Value, bool>) value = !value;
    if constexpr (std::is_same_v<Value, double>) value = (value + key.min) / 2 + 1.0 / 64;
  });
  settings.tick_rate = 144;
  settings.body.layers = 0x8005;
  settings.ground.edge_offset = 0.000001;
  settings.surfaces.push_back({"Mud \"deep\".ü", 0.25, 1, "a\\b\n\x7F"});
  settings.surfaces.push_back({"clay"});

  const std::string text = formats::settings_text(settings);
  const Settings back = parse_settings(text, "saved");
  EXPECT_EQ(formats::settings_text(back), text);
  EXPECT_EQ(back.run.speed, 3.515625);
  EXPECT_EQ(back.body.layers, 0x8005);
  EXPECT_FALSE(back.dash.enabled);
  EXPECT_EQ(back.ground.edge_offset, 0.000001);
  EXPECT_FALSE(back.ground.probe_width);
  EXPECT_EQ(back.surfaces.at(6).name, settings.surfaces[6].name);
  EXPECT_EQ(back.surfaces.at(6).footstep, settings.surfaces[6].footstep);
}

TEST(ReplaceFile, AWriteThatFailsHalfWayLeavesTheOldFile) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("a.toml", "old");
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit tight{100, limit.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(cli::replace_file(path, std::string(200, 'x')), std::system_error);
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(test::file_contents(path), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(ReplaceFile, KeepsALinkAndThePermissions) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("a.toml", "old");
  const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, mine);
  fs::create_symlink(path, folder.path() / "link");
  cli::replace_file(folder.path() / "link", "new");
  EXPECT_EQ(test::file_contents(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), mine);
}

class OfflineTest : public testing::Test {
 protected:
  void play(int frames, Input input = {}) {
    for (int i = 0; i < frames; ++i) game.update(kFrame, input);
  }

  [[nodiscard]] PlayerView self() const {
    const PlayerView* player = find_player(game.scene(), game.scene().self);
    return player != nullptr ? *player : throw std::runtime_error("the player is not there");
  }
  [[nodiscard]] Point feet() const { return to_metres(self().state.position); }
  [[nodiscard]] double speed() const {
    return to_metres_per_second(self().state.velocity.x, settings().tick_rate);
  }
  [[nodiscard]] Settings settings() const { return game.scene().world.value_or(World(Level{})).settings(); }

  test::ScratchFolder folder;
  cli::WorldFlags files{.level = folder.write("level.json", level_with_floor_at("0")),
                        .rules = "",
                        .level_name = "",
                        .config = folder.write("config.toml", "[run]\nspeed = 5")};
  Offline game{files, {.bots = 3}, {}};
};

TEST_F(OfflineTest, APauseHoldsAndAStepIsOneTick) {
  play(30);
  game.playhead()->toggle();
  const Tick tick = self().tick;
  play(10, kRight);
  EXPECT_EQ(self().tick, tick);
  game.playhead()->step();
  play(10, kRight);
  EXPECT_EQ(self().tick, tick + 1);
  EXPECT_GT(feet().x, 0);
  EXPECT_EQ(self().position, feet());
}

TEST_F(OfflineTest, APressBetweenTwoTicksStillJumps) {
  play(30);
  game.update(1ms, {.jump = true});
  play(1);
  EXPECT_EQ(self().state.mode, Mode::jump);
}

TEST_F(OfflineTest, TuningTakesEffectAtOnceAndKeepsThePlace) {
  play(60, kRight);
  const Point before = feet();
  Settings tuned = settings();
  tuned.run = {.speed = 12, .acceleration = 9'000};
  game.workshop()->tune(tuned);
  play(1, kRight);
  EXPECT_NEAR(feet().x, before.x + 0.2, 0.01);

  tuned.tick_rate = 120;
  tuned.body.width = 2;
  game.workshop()->tune(tuned);
  play(1, kRight);
  EXPECT_NEAR(feet().x, before.x + 0.4, 0.01);
  EXPECT_EQ(self().state.spawn, to_position({0, 1}));
}

TEST_F(OfflineTest, ASettingThatCannotBeUsedIsRefused) {
  Settings tuned;
  tuned.jump.gravity = 1'000;
  tuned.jump.height = 100;
  game.workshop()->tune(tuned);
  play(1);
  EXPECT_NOTICE(game, "jump.height");
  EXPECT_EQ(settings().run.speed, 5);
}

TEST_F(OfflineTest, SavingWritesTheConfigFileOrSaysWhyNot) {
  game.workshop()->tune({.run = {.speed = 9.25}});
  game.workshop()->save();
  EXPECT_EQ(load_settings(files.config).run.speed, 9.25);
  EXPECT_FALSE(game.workshop()->unsaved());

  fs::remove_all(folder.path());
  game.workshop()->save();
  play(1);
  EXPECT_NOTICE(game, "Not saved: " + files.config + ": cannot be written: No such file");
}

TEST_F(OfflineTest, AChangedLevelReloadsAndKeepsThePlaceAndTheTuning) {
  game.workshop()->tune({.run = {.speed = 9}});
  play(60, kRight);
  play(30);
  const double x = feet().x;
  folder.write("level.json", level_with_floor_at("0.875"));
  play(60);
  EXPECT_EQ(feet(), (Point{x, 0.875}));
  EXPECT_EQ(settings().run.speed, 9);
}

TEST_F(OfflineTest, ABrokenFileShowsItsErrorUntilItIsMended) {
  folder.write("config.toml", "[run]\nspeed = 5000");
  play(900, kRight);
  EXPECT_NOTICE(game, "config.toml");
  EXPECT_NOTICE(game, "run.speed");
  EXPECT_NEAR(speed(), 5, 0.01);

  folder.write("config.toml", "[run]\nspeed = 2.5");
  play(30, kRight);
  EXPECT_NOTICE(game, "Reloaded");
  EXPECT_NEAR(speed(), 2.5, 0.01);

  folder.write("level.json", R"({"shapes": []})");
  play(30);
  EXPECT_NOTICE(game, "spawn");
  EXPECT_TRUE(self().state.grounded);
}

TEST_F(OfflineTest, ALinkPutsAServerBetweenAndKeepsThePlace) {
  play(60, kRight);
  play(30);
  const Point before = feet();
  EXPECT_FALSE(game.scene().stats);

  game.network()->link.rtt = 200ms;
  play(120);
  EXPECT_EQ(feet(), before);
  EXPECT_EQ(game.scene().players.size(), 4U);
  EXPECT_NEAR(to_seconds(game.scene().stats.value_or(ClientStats{}).round_trip), 0.21, 0.03);

  play(6, kRight);
  EXPECT_GT(self().position.x, before.x) << "predicted";
  EXPECT_EQ(game.scene().confirmed_position, before);

  play(60);
  const Point after = feet();
  game.network()->link = {};
  play(1);
  EXPECT_FALSE(game.scene().stats);
  EXPECT_EQ(feet(), after);
}

TEST_F(OfflineTest, WithoutPredictionTheCharacterWaitsForTheServer) {
  *game.network() = {.link = {.rtt = 200ms}, .prediction = false};
  play(120);
  play(10, kRight);
  EXPECT_EQ(self().position.x, 0);
  play(30, kRight);
  EXPECT_GT(self().position.x, 0);
}

TEST_F(OfflineTest, TuningBehindALinkTakesEffectAtOnceToo) {
  game.network()->link.rtt = 200ms;
  play(120);
  game.workshop()->tune({.run = {.speed = 12, .acceleration = 9'000}});
  play(1, kRight);
  EXPECT_NEAR(speed(), 12, 0.01);
  play(60, kRight);
  EXPECT_TRUE(game.scene().stats);
  EXPECT_NEAR(speed(), 12, 0.01);
}

class OnlineTest : public testing::Test {
 protected:
  Online join(int bots) { return join({.bots = bots}); }

  Online join(const play::Setup& setup) {
    const auto connect = [this] { return network.client(); };
    return Online(
        {.server_name = "there", .connect_player = connect, .connect_bot = connect, .setup = setup});
  }

  void play(Time time, Online& game) {
    for (const Time end = now + time; now < end; now += kFrame) {
      server.update(now);
      game.update(kFrame, {});
    }
  }

  MemoryNetwork network;
  Server server{World(builtin_level()),
                network.server(),
                {.room_size = 3, .max_players = 3, .room_spectators = 1, .local_players = 2}};
  Time now{};
};

TEST_F(OnlineTest, SaysWhatBecomesOfTheConnection) {
  Online game = join(0);
  game.update(kFrame, {});
  EXPECT_NOTICE(game, "Connecting: there");
  play(1s, game);
  EXPECT_EQ(notices_of(game), "");

  game.network()->link.loss = 1;
  play(8s, game);
  EXPECT_NOTICE(game, "Reconnecting: there: the server has fallen silent");
  play(40s, game);
  EXPECT_NOTICE(game, "Disconnected: there: the connection was lost");

  game.network()->link.loss = 0;
  game.retry();
  play(1s, game);
  EXPECT_EQ(notices_of(game), "");
}

TEST_F(OnlineTest, SaysWhoWasRefusedAndWhy) {
  Online game = join(4);
  play(1s, game);
  EXPECT_EQ(game.scene().players.size(), 3U);
  EXPECT_NOTICE(game, "2 of 4 bots cannot play: the server is full");

  Online late = join(0);
  play(1s, late);
  EXPECT_NOTICE(late, "Refused: there: the server is full");
}

TEST_F(OnlineTest, TwoAtOneKeyboardShareAConnectionAndAMoment) {
  Online game = join({.players = 2, .joining = {.name = "%s##"}});
  game.network()->link.rtt = 150ms;
  play(3s, game);
  const Scene& scene = game.scene();
  ASSERT_TRUE(scene.self && scene.second);
  EXPECT_EQ(find_player(scene, scene.second)->tick, find_player(scene, scene.self)->tick);
  EXPECT_EQ(player_name(PlayerId{1}, scene), "%s##");
  EXPECT_EQ(server.stats().guests, 1);
}

TEST_F(OnlineTest, ASpectatorFollowsOrLooksAround) {
  Online game = join({.bots = 2, .joining = {.spectate = true}});
  play(2s, game);
  EXPECT_TRUE(game.scene().is_spectating && !game.scene().self);
  ASSERT_EQ(game.scene().players.size(), 2U);
  View view;
  view.camera.set_size({640, 360});
  view.update(game.scene(), {}, 0.02);
  const double before = view.camera.centre().x;
  for (int frame = 0; frame < 60; ++frame) view.update(game.scene(), kRight, 0.02);
  EXPECT_GT(view.camera.centre().x, before + 5);
  game.look(view.outlook());
  EXPECT_EQ(game.client()->followed(), nullptr);
  view.watch_next(game.scene(), 1);
  game.look(view.outlook());
  ASSERT_NE(game.client()->followed(), nullptr);
  EXPECT_EQ(game.client()->followed()->id, PlayerId{3});
}

TEST(Online, FollowsAGamesPropsSwitchesAndLevels) {
  MemoryNetwork network;
  GameRoom* room = nullptr;
  ServerOptions options;
  options.make_game = [&](GameRoom& opened) {
    room = &opened;
    return std::make_unique<Game>();
  };
  Server server(World(builtin_level()), network.server(), options);
  Online game(
      {.server_name = "there", .connect_player = [&] { return network.client(); }, .connect_bot = {}});
  View view;
  Time now{};
  const auto play_a_second = [&] {
    for (const Time end = now + 1s; now < end; now += kFrame) {
      server.update(now);
      game.update(kFrame, {});
      view.update(game.scene(), {}, to_seconds(kFrame));
    }
  };

  play_a_second();
  ASSERT_NE(room, nullptr);
  room->add_prop({.position = {-27, 1}});
  room->switch_shape(ShapeId{4}, false);
  play_a_second();
  EXPECT_EQ(game.scene().props.size(), 1U);
  EXPECT_FALSE(game.is_on(ShapeId{4}));

  room->change_level(World(parse_level(level_with_floor_at("0"), "level")));
  play_a_second();
  EXPECT_TRUE(game.scene().props.empty());
  EXPECT_EQ(view.scenery ? view.scenery->bounds().max.x : 0, 99);
  EXPECT_EQ(view.watched().value_or(PlayerView{}).position, (Point{0, 0}));
}

/// Five seconds of a player who runs to the right.
std::string record_a_run(const test::ScratchFolder& folder) {
  {
    MemoryNetwork network;
    ServerOptions options;
    options.recorder = std::make_shared<Recorder>(folder.path(), RecorderOptions{.wait_for_disk = true});
    Server server(World(parse_level(level_with_floor_at("0"), "level")), network.server(), options);
    Client client(network.client());
    client.set_input(kRight);
    for (Time now{}; now < 5s; now += kFrame) {
      server.update(now);
      client.update(now);
    }
  }
  return fs::directory_iterator(folder.path())->path();
}

TEST(Playback, PlaysAtAnySpeedStepsBothWaysAndSeeks) {
  const test::ScratchFolder folder;
  Playback film(record_a_run(folder));
  Playhead& playhead = *film.playhead();
  const auto [first, last] = playhead.range.value_or(Playhead::Range{});
  const auto play = [&](int frames) {
    for (int i = 0; i < frames; ++i) film.update(kFrame, {});
    return film.scene().players.at(0).state;
  };

  playhead.speed = 2;
  const CharacterState midway = play(60);
  EXPECT_EQ(playhead.tick - first, 120);
  playhead.step();
  EXPECT_NEAR(to_metres(play(5).position.x - midway.position.x), 7.0 / 60, 1e-3);
  playhead.step_back();
  EXPECT_EQ(play(5), midway);

  playhead.toggle();
  play(200);
  EXPECT_EQ(playhead.tick, last);
  EXPECT_TRUE(playhead.paused);
  playhead.seek = Tick{first + 120};
  EXPECT_EQ(play(1), midway);
  EXPECT_EQ(notices_of(film), "");
  playhead.seek = Tick{first + 121};
  film.update(kFrame, {});
  EXPECT_GT(film.scene().events.size(), 5U) << "the footsteps before it";
}

TEST(Playback, SaysThatAFileWasCutShort) {
  const test::ScratchFolder folder;
  const std::string path = record_a_run(folder);
  fs::resize_file(path, fs::file_size(path) - 5);
  Playback film(path);
  film.update(kFrame, {});
  EXPECT_NOTICE(film, "Cut short");
}

}  // namespace
}  // namespace foothold::play
