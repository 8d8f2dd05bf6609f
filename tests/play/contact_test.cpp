// Rooms with contact, two players at one keyboard, and a game's own code, in each source.
#include <gtest/gtest.h>

#include <filesystem>

#include "foothold/error.hpp"
#include "foothold/files.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/play/sources/hosted.hpp"
#include "tools/play/sources/offline.hpp"
#include "tools/play/sources/playback.hpp"
#include "tools/play/view/view.hpp"

namespace foothold::play {
namespace {

using namespace std::chrono_literals;

constexpr Input kEast{.x = kFullAxis};
constexpr Input kWest{.x = -kFullAxis};
constexpr ShapeId kDoor{2};
constexpr ShapeId kLift{3};

/// From the left: a wall, a plate, the second player, the first, and a crate.
constexpr const char* kYard = R"({"spawns": [[0, 0], [-2, 0]],
  "shapes": [{"kind": "solid", "box": [-9, -1, 99, 0]},
             {"kind": "solid", "box": [-9, 0, -5, 9]},
             {"kind": "solid", "box": [90, 0, 91, 3], "off_while": "plate"},
             {"kind": "solid", "box": [95, 0, 97, 1], "path": {"offsets": [[0, 0], [0, 2]], "speed": 4, "while": "plate"}}],
  "markers": [{"name": "plate", "box": [-5, 0, -4, 0.2]}, {"name": "unused", "box": [7, 0, 8, 1]}],
  "objects": [{"kind": "crate", "box": [1, 0, 2, 1]}]})";

World yard(const std::string& level = kYard) {
  return World(parse_level(level, "yard"), {.contact = {.enabled = true}});
}

/// A source and its view, frame by frame.
struct Session {
  template <class AfterFrame = void (*)()>
  void play(
      int frames, Input first = {}, Input second = {}, AfterFrame after_frame = [] {}) {
    view.camera.set_size({1'000, 600});
    for (int i = 0; i < frames; ++i) {
      source.set_second_input(second);
      source.update(Time{16'667}, first);
      view.update(source.scene(), first, 1.0 / 60);
      after_frame();
    }
  }

  [[nodiscard]] PlayerView player(std::uint64_t id) const {
    const PlayerView* found = find_player(source.scene(), PlayerId{id});
    return found != nullptr ? *found : throw std::runtime_error("the player is not there");
  }
  [[nodiscard]] Bounds crate() const { return bounds_of(source.scene().objects.at(0)); }
  [[nodiscard]] std::vector<Gizmo> gizmos(GizmoKind kind) const {
    std::vector<Gizmo> found;
    std::ranges::copy_if(view.gizmos(), std::back_inserter(found),
                         [&](const Gizmo& gizmo) { return gizmo.kind == kind; });
    return found;
  }

  Source& source;
  View view{};
};

/// The parameter is the round trip in milliseconds: with none, there is no server.
class TwoInAYard : public testing::TestWithParam<int> {
 protected:
  Offline open(const World& world) {
    return {{}, {.game = {.world = world}, .players = 2}, {{.rtt = 1ms * GetParam()}}};
  }
};

INSTANTIATE_TEST_SUITE_P(RoundTrips, TwoInAYard, testing::Values(0, 150));

TEST_P(TwoInAYard, APusherIsDrawnAgainstItsCrateInEveryFrame) {
  Offline game = open(yard());
  Session session{game};
  session.play(60);
  session.play(30, kEast);
  game.playhead()->speed = 0.7;
  session.play(60, kEast, {},
               [&] { EXPECT_NEAR(session.player(1).position.x + 0.25, session.crate().min.x, 0.01); });
  EXPECT_GT(session.crate().min.x, 3);
  EXPECT_TRUE(is_pushing(session.player(1), game.scene(), yard()));
  EXPECT_FALSE(is_pushing(session.player(2), game.scene(), yard()));
  EXPECT_EQ(session.player(2).position.x, -2);
  EXPECT_EQ(game.scene().stats.has_value(), GetParam() > 0);
}

TEST_P(TwoInAYard, TheSecondPlayersPlateOpensADoorAndRaisesALift) {
  const World world = yard();
  Offline game = open(world);
  Session session{game};
  session.play(60);
  const std::vector<Plate> plates = Scenery(world).plates();
  ASSERT_EQ(plates.size(), 1U);
  EXPECT_FALSE(is_pressed(plates[0].area, game.scene(), world));
  EXPECT_TRUE(game.is_on(kDoor));

  session.play(90, {}, kWest);
  EXPECT_TRUE(is_pressed(plates[0].area, game.scene(), world));
  EXPECT_FALSE(game.is_on(kDoor));
  EXPECT_NEAR(game.draw_offset(kLift).y, 2, 0.01);
  EXPECT_EQ(session.player(1).position.x, 0);
}

TEST_P(TwoInAYard, TheGizmosOfARiderStandAndLandOnItsCarrier) {
  const World world =
      yard(R"({"spawns": [[0, 9], [0, 0]], "shapes": [{"kind": "solid", "box": [-99, -1, 99, 0]}]})");
  const double head = world.settings().body.height;
  Offline game = open(world);
  Session session{game};
  session.play(90);
  session.play(60, {}, kEast);
  session.play(60);
  EXPECT_EQ(session.player(1).ground.on_character, PlayerId{2});
  EXPECT_GT(session.player(1).position.x, 3);
  EXPECT_TRUE(session.gizmos(GizmoKind::fall).empty());
  EXPECT_EQ(session.gizmos(GizmoKind::edge_ray).at(0).colour.alpha, 255) << "it finds ground";

  session.play(12, {.jump = true});
  const std::vector<Gizmo> fall = session.gizmos(GizmoKind::fall);
  ASSERT_FALSE(fall.empty());
  EXPECT_EQ(fall.back().shape, GizmoShape::box);
  EXPECT_NEAR(fall.back().from.y, head, 0.01);

  session.play(60);
  const std::string last = describe(session.view.journal.of(PlayerId{1}).front().event, world.settings());
  EXPECT_TRUE(last.starts_with("landed on Player 2 at")) << last;
}

TEST_P(TwoInAYard, TheCameraShowsBothAndThenComesCloseAgain) {
  const World world =
      yard(R"({"spawns": [[0, 0], [-1, 0]], "shapes": [{"kind": "solid", "box": [-99, -1, 99, 0]}]})");
  Offline game = open(world);
  Session session{game};
  session.play(30);
  session.play(200, kEast, kWest, [&] {
    for (const PlayerView& player : game.scene().players)
      ASSERT_TRUE(session.view.camera.view().contains(player.position));
  });
  EXPECT_LT(session.view.camera.zoom(), 20);
  session.play(450, kWest, kEast);
  EXPECT_NEAR(session.view.camera.zoom(), Camera::kDefaultZoom, 1);
}

TEST(OfflineContact, TuningKeepsTheCratesWhereTheyAre) {
  Offline game({}, {.game = {.world = yard()}}, {});
  Session session{game};
  session.play(60, kEast);
  const double before = session.crate().min.x;
  game.workshop()->tune({.contact = {.enabled = true, .push_speed = 1}});
  session.play(60, kEast);
  EXPECT_NEAR(session.crate().min.x, before + 1, 0.05);
}

TEST(OfflineContact, ASliderTurnsItOnUnlessThereAreTooMany) {
  Offline few({}, {.bots = 63}, {});
  few.workshop()->tune({.contact = {.enabled = true}});
  Session{few}.play(2);
  EXPECT_TRUE(few.workshop()->world().settings().contact.enabled);
  EXPECT_EQ(few.scene().players.size(), 64U);

  Offline many({}, {.bots = 64}, {});
  many.workshop()->tune({.contact = {.enabled = true}});
  Session{many}.play(2);
  EXPECT_EQ(many.scene().notices.at(0).reason,
            "--bots: a room with contact takes at most 64 characters, and there are 65");
  EXPECT_THROW(Offline({}, {.game = {.world = yard()}, .bots = 64}, {}), InputError);
}

TEST(Impacts, OneThatIsCancelledIsMarkedAndThenForgotten) {
  const Event hit{.tick = Tick{7}, .type = EventType::hit, .position = to_position({3, 4})};
  Event other = hit;
  other.object = ObjectId{9};
  Scene scene;
  scene.events = {{ClientEvent::Kind::happened, PlayerId{1}, hit},
                  {ClientEvent::Kind::happened, PlayerId{1}, other},
                  {ClientEvent::Kind::confirmed, PlayerId{1}, other}};
  Impacts impacts;
  impacts.update(scene);
  ASSERT_EQ(impacts.all().size(), 2U);

  scene.seconds = 0.6;
  scene.events = {{ClientEvent::Kind::cancelled, PlayerId{1}, hit}};
  impacts.update(scene);
  scene.events.clear();
  impacts.update(scene);
  ASSERT_EQ(impacts.all().size(), 1U);
  EXPECT_TRUE(impacts.all()[0].cancelled);
  EXPECT_EQ(impacts.all()[0].position, (Point{3, 4}));
  impacts.update(scene);
  EXPECT_TRUE(impacts.all().empty());
}

TEST(Camera, HoldsStillOnASmallLevelThatItIsToFit) {
  const Bounds level{{0, 0}, {20, 13}};
  Camera camera;
  camera.set_size({1'280, 692});
  camera.fit_small_levels();
  for (const Point target : {Point{1, 1}, Point{19, 12}}) {
    camera.follow(target, level, 1);
    EXPECT_EQ(camera.centre(), (Point{10, 6.5}));
    EXPECT_NEAR(camera.view().max.y, 13, 1e-6);
  }
}

/// Button 0 shoots to the left.
GameTools archery() {
  GameTools game{.world = yard()};
  game.abilities.room_tick = [](RoomTick& room) {
    for (const RoomCharacter& archer : room.characters()) {
      if ((archer.pressed & 1) == 0) continue;
      room.add(Projectile{
          archer.state.position + Position{{}, kMetre / 2}, {-room.per_second(kMetre * 5), {}}, archer.id});
    }
  };
  return game;
}

bool shows_a_shot(const Scene& scene) {
  return std::ranges::count(scene.objects, ObjectKind::projectile, &ObjectView::kind) == 1;
}

bool shows_a_hit_on(const View& view, PlayerId victim) {
  return std::ranges::any_of(view.impacts.all(), [&](const Impacts::Impact& impact) {
    return impact.event.type == EventType::hit && impact.event.other == victim && !impact.cancelled;
  });
}

TEST(Hosted, GivesEachBotItsOwnPlayAndAClientThatSeesTheRoom) {
  GameTools game = archery();
  game.make_bot = [](int index) {
    return [index](const Client& client) {
      return client.others().empty() ? Input{} : index == 0 ? kEast : kWest;
    };
  };
  Hosted match({}, {.game = game, .bots = 1, .autoplay = true}, {{.rtt = 100ms}});
  Session session{match};
  session.play(90, kWest);
  EXPECT_GT(session.crate().min.x, 2);
  EXPECT_NEAR(session.player(2).position.x, -4.75, 0.01);
  EXPECT_EQ(match.client()->stats().desyncs, 0U);
}

TEST(Hosted, AShotWaitsForTheInputDelayAloneAndShowsInTheRecordingToo) {
  const test::ScratchFolder folder;
  GameTools game = archery();
  game.set_up = [&](World&, ServerOptions& options) {
    options.recorder = std::make_shared<Recorder>(folder.path(), RecorderOptions{.wait_for_disk = true});
  };
  {
    Hosted match({}, {.game = game, .players = 2, .input_delay = 6}, {{.rtt = 300ms}});
    Session session{match};
    session.play(120);
    EXPECT_EQ(match.client()->stats().input_delay, 6);
    session.play(4, {.buttons = 1});
    EXPECT_FALSE(shows_a_shot(match.scene()));
    session.play(5);
    EXPECT_TRUE(shows_a_shot(match.scene()));
    session.play(40, {}, {});
    EXPECT_TRUE(shows_a_hit_on(session.view, PlayerId{2}));
    session.play(90, kEast, kWest);
  }

  Playback film(std::filesystem::directory_iterator(folder.path())->path(), game.abilities);
  Session session{film};
  bool shot = false;
  bool hit = false;
  session.play(600, {}, {}, [&] {
    shot = shot || shows_a_shot(film.scene());
    hit = hit || shows_a_hit_on(session.view, PlayerId{2});
  });
  EXPECT_TRUE(shot && hit);
  EXPECT_GT(session.crate().min.x, 2);
  EXPECT_FALSE(film.is_on(kDoor));
  EXPECT_NEAR(film.draw_offset(kLift).y, 2, 0.01);

  film.playhead()->seek = film.playhead()->range.value_or(Playhead::Range{}).first;
  session.play(1);
  EXPECT_EQ(session.crate().min.x, 1);
  EXPECT_TRUE(film.is_on(kDoor));
}

TEST(Hosted, TuningStartsANewMatchWithTheGamesProfiles) {
  const World world = yard();
  GameTools game = archery();
  game.world = World(world.level(), world.settings(), {world.settings()});
  Hosted match({}, {.game = game}, {});
  Session session{match};
  session.play(90, kEast);
  match.workshop()->tune({.contact = {.enabled = true, .push_speed = 0}});
  session.play(120, kEast);
  EXPECT_EQ(session.crate().min.x, 1);
  EXPECT_NEAR(session.player(1).position.x, 0.75, 0.01);
  EXPECT_EQ(match.client()->world()->profiles().size(), 1U);
}

}  // namespace
}  // namespace foothold::play
