// How the window and the gizmos show water, zones, crouching and warps.
#include <gtest/gtest.h>

#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/play/sources/offline.hpp"
#include "tools/play/sources/playback.hpp"
#include "tools/play/view/view.hpp"

namespace foothold::play {
namespace {

/// A floor at 0 and a ceiling at 6. Left of x = 0 all falls upward, and beyond x = 20 is water. Along the
/// ceiling, from x = -18 to -12, is a crawl-way.
constexpr const char* kCave = R"({"spawns": [[-20, 3]], "shapes": [
  {"kind": "solid", "box": [-40, -1, 40, 0]}, {"kind": "solid", "box": [-40, 6, 40, 7]},
  {"kind": "zone", "box": [-90, 0, 0, 6], "gravity": -1}, {"kind": "water", "box": [20, 0, 40, 3]},
  {"kind": "solid", "box": [-18, 4, -12, 5.3]}]})";
constexpr const char* kCaveSettings = "[crouch]\nenabled = true\n[hazard]\ninset = 0.1\n";
/// Upside down, the ground is up.
constexpr Input kDuck{.y = kFullAxis};

World cave() { return World(parse_level(kCave, "cave"), parse_settings(kCaveSettings, "settings")); }

void expect_at(Point actual, Point expected) {
  EXPECT_NEAR(actual.x, expected.x, 1e-3);
  EXPECT_NEAR(actual.y, expected.y, 1e-3);
}

/// One character, as a `View` is shown it.
class TerrainView : public testing::Test {
 protected:
  TerrainView() {
    scene.world = controller.world();
    scene.self = PlayerId{1};
    view.camera.set_size({800, 400});
  }

  void start(Point feet) { state = controller.start(to_position(feet)).value_or(CharacterState{}); }

  void show(const StepResult& result, Input input = {}) {
    scene.events.clear();
    for (const Event& event : result.events)
      scene.events.push_back({ClientEvent::Kind::happened, PlayerId{1}, event});
    scene.players = {{PlayerId{1}, to_metres(state.position), tick, state, result.ground}};
    view.update(scene, input, 1.0 / 60);
  }

  void run(int ticks, Input input = {}) {
    for (int i = 0; i < ticks; ++i) show(controller.step(state, input, ++tick), input);
  }

  void warp(Point offset) {
    state.position = state.position + to_position(offset);
    StepResult result = controller.step(state, {}, ++tick);
    result.events.push({.tick = tick, .type = EventType::warped, .position = to_position(offset)});
    show(result);
  }

  [[nodiscard]] std::vector<Gizmo> all(GizmoKind kind) const {
    std::vector<Gizmo> found;
    std::ranges::copy_if(view.gizmos(), std::back_inserter(found),
                         [&](const Gizmo& gizmo) { return gizmo.kind == kind; });
    return found;
  }

  Controller controller{cave()};
  CharacterState state;
  Tick tick;
  Scene scene;
  View view;
};

TEST_F(TerrainView, UpsideDownTheProbesReachIntoTheCeilingCrouchedOrNot) {
  start({-20, 5});
  for (const Input input : {Input{}, kDuck}) {
    run(5, input);
    expect_at(all(GizmoKind::foot_probe).at(0).from, {-20.225, 6.02});
    expect_at(all(GizmoKind::foot_probe).at(0).to, {-19.775, 6.1});
    expect_at(all(GizmoKind::edge_ray).at(1).to, {-19.78, 6.6});
    expect_at(all(GizmoKind::normal).at(0).to, {-20, 5});
    expect_at(all(GizmoKind::hazard_box).at(0).from, {-20.15, input.y > 0 ? 5.6 : 5.1});
    expect_at(all(GizmoKind::hazard_box).at(0).to, {-19.85, 5.9});
    EXPECT_TRUE(all(GizmoKind::trail).empty());
  }
}

TEST_F(TerrainView, AFallUpwardEndsOnTheCeilingAndRaisesDustThere) {
  start({-25, 1});
  run(1);
  const std::vector<Gizmo> fall = all(GizmoKind::fall);
  ASSERT_GT(fall.size(), 10U);
  expect_at(fall[fall.size() - 2].to, {-25, 6});
  expect_at(fall.back().from, {-25.25, 5});

  run(40);
  ASSERT_FALSE(view.dust.specks().empty());
  for (const Dust::Speck& speck : view.dust.specks()) {
    EXPECT_NEAR(speck.position.y, 5.96, 0.01);
    EXPECT_LT(speck.velocity.y, 0);
  }
}

TEST_F(TerrainView, AFallEndsAtWaterAndSplashes) {
  start({30, 4.5});
  run(1);
  EXPECT_EQ(all(GizmoKind::fall).back().shape, GizmoShape::line);
  EXPECT_NEAR(all(GizmoKind::fall).back().to.y, 2.4, 0.3);

  run(30);
  EXPECT_TRUE(all(GizmoKind::fall).empty());
  ASSERT_GE(view.dust.specks().size(), 8U);
  EXPECT_NEAR(view.dust.specks().front().position.y, 2.9, 0.3);
}

TEST_F(TerrainView, AWarpLeavesNoTrailAndTakesTheCameraAlong) {
  start({5, 0});
  run(5);
  warp({1.5, 0});
  EXPECT_NEAR(view.camera.centre().x, 6.5, 1e-3);
  // Another frame of the same tick, and then the next.
  show({});
  run(1);
  EXPECT_TRUE(all(GizmoKind::trail).empty());
  EXPECT_EQ(describe(view.journal.of(PlayerId{1}).front().event, {}), "warped by 1.5, 0.0 m");
}

TEST(Camera, StaysWhereItIsForAWarpInALevelThatItShowsWhole) {
  Camera camera;
  camera.set_size({800, 400});
  camera.set_zoom(40);
  camera.follow({19, 1}, {{0, 0}, {20, 10}}, 0);
  camera.warp({-18, 0});
  camera.follow({1, 1}, {{0, 0}, {20, 10}}, 0.01);
  EXPECT_EQ(camera.centre().x, 10);
}

TEST(Scenery, KnowsWhichCeilingsAreWalkedOnAndLeavesZonesOutOfItsBounds) {
  Scenery scenery(cave());
  EXPECT_EQ(scenery.bounds().min.x, -40);
  const std::vector<const Patch*>& patches = scenery.within(scenery.bounds());
  EXPECT_TRUE(patches.at(0)->walked_bottom.empty());
  ASSERT_EQ(patches.at(1)->walked_bottom.size(), 1U);
  expect_at(patches[1]->walked_bottom[0].left, {-40, 6});
  expect_at(patches[1]->walked_bottom[0].right, {0, 6});
}

class OfflineCave : public testing::Test {
 protected:
  /// A frame is no whole number of ticks, so that most are blends.
  void play(int frames, Input input = {}) {
    for (int i = 0; i < frames; ++i) game.update(Time{7'000}, input);
  }

  void tune(const std::function<void(Settings&)>& change) {
    Settings settings = game.workshop()->world().settings();
    change(settings);
    game.workshop()->tune(settings);
    play(5);
  }

  [[nodiscard]] Bounds body() { return bounds_of(game.scene().players.at(0), game.workshop()->world()); }

  test::ScratchFolder folder;
  Offline game{{.level = folder.write("cave.json", kCave),
                .rules = "",
                .level_name = "",
                .config = folder.write("cave.toml", kCaveSettings)},
               {},
               {}};
};

TEST_F(OfflineCave, ACrouchNeverPullsTheFeetFromTheCeiling) {
  play(80);
  for (int frame = 0; frame < 40; ++frame) {
    play(1, frame < 20 ? kDuck : Input{});
    EXPECT_NEAR(body().max.y, 6, 1e-3) << frame;
    if (frame == 19) {
      EXPECT_NEAR(body().min.y, 5.5, 1e-3);
    }
  }
}

TEST_F(OfflineCave, TuningKeepsAFlippedCharacterOnItsCeiling) {
  play(80);
  for (const double height : {2.6, 0.8}) {
    tune([&](Settings& settings) { settings.body.height = height; });
    expect_at(body().max, {-19.75, 6});
    EXPECT_NEAR(body().min.y, 6 - height, 1e-3);
  }
}

TEST_F(OfflineCave, TuningKeepsACrawlerInItsCrawlWayWhileItFits) {
  play(80);
  play(220, {.x = kFullAxis, .y = kDuck.y});
  play(20);
  const Point corner = body().max;
  ASSERT_GT(corner.x, -17);
  tune([](Settings& settings) { settings.crouch.height = 0.65; });
  expect_at(body().min, corner - Point{0.5, 0.65});
  tune([](Settings& settings) { settings.wall.enabled = false; });
  expect_at(body().min, corner - Point{0.5, 0.65});

  tune([](Settings& settings) { settings.crouch.enabled = false; });
  EXPECT_NEAR(body().max.y - body().min.y, 1, 1e-3);
  EXPECT_NEAR(body().max.y, 4, 0.25) << "under the block";
}

TEST(Playback, DrawsNoStreakAcrossAWarp) {
  const test::ScratchFolder folder;
  const Abilities portal{.after_move = [](AbilityTick& tick) {
    if (tick.state().position.x > kMetre * -25) tick.warp_by({kMetre * -10, {}});
  }};
  {
    MemoryNetwork network;
    ServerOptions options;
    options.abilities = portal;
    options.recorder = std::make_shared<Recorder>(folder.path(), RecorderOptions{.wait_for_disk = true});
    Server server(cave(), network.server(), options);
    Client client(network.client(), {.abilities = portal});
    client.set_input({.x = kFullAxis});
    for (Time now{}; now < std::chrono::seconds(5); now += Time{16'667}) {
      server.update(now);
      client.update(now);
    }
  }

  Playback film(std::filesystem::directory_iterator(folder.path())->path(), portal);
  int warps = 0;
  double last = -35;
  for (int frame = 0; frame < 1'000; ++frame) {
    film.update(Time{4'000}, {});
    const double x = film.scene().players.at(0).position.x;
    const bool warped = frame > 100 && std::abs(x - last) > 0.1;
    if (warped) {
      EXPECT_NEAR(x - last, -10, 0.1);
    }
    warps += warped ? 1 : 0;
    last = x;
  }
  EXPECT_GE(warps, 2);
}

}  // namespace
}  // namespace foothold::play
