// Water, zones, belts and paths that loop and wait, in level files, in scenarios and on the wire.
#include <world_generated.h>

#include <sstream>

#include "foothold/files.hpp"
#include "shared/content/formats/level_writer.hpp"
#include "shared/content/formats/scenario.hpp"
#include "shared/content/formats/settings_writer.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

std::string terrain_sample() {
  std::string text = file_contents(sample("terrain_v1.json"));
  std::erase(text, '\r');
  return text;
}

std::string terrain_text(Level level) {
  for (Shape& shape : level.shapes) shape.surface.clear();
  std::ostringstream text;
  formats::write_level(text, level);
  return text.str();
}

TEST(TerrainFile, WaterZonesAndPathsAreReadInFull) {
  const std::vector<Shape> shapes = load_level(sample("terrain_v1.json")).shapes;
  ASSERT_EQ(shapes.size(), 6U);
  EXPECT_EQ(shapes[1].kind, ShapeKind::water);
  EXPECT_EQ(shapes[2].kind, ShapeKind::zone);
  EXPECT_EQ(shapes[2].wind, (Point{0.5, 9}));
  EXPECT_FALSE(shapes[2].gravity);
  EXPECT_EQ(shapes[3].gravity, -1);
  EXPECT_EQ(shapes[4].gravity, 0);
  const Path path = shapes[5].path.value();
  EXPECT_TRUE(path.loop);
  EXPECT_EQ(path.wait, 0.5);
  EXPECT_EQ(path.phase, 1.25);
}

TEST(TerrainFile, ItIsWrittenAsItWasReadAndAClientGetsItAll) {
  const Level level = parse_level(terrain_sample(), "a.json");
  EXPECT_EQ(terrain_text(level), terrain_sample());
  EXPECT_EQ(terrain_text(decode_world(encode_world(World(level))).level()), terrain_sample());
}

TEST(TerrainFile, NumbersArriveAsTheMillionthsThatTheServerUses) {
  Level level = parse_level(terrain_sample(), "a.json");
  level.shapes[2].wind = {-300, 299.9999994};
  level.shapes[3].gravity = -1.0 / 3;
  level.shapes[5].path.value().wait = 3'600;
  const std::vector<Shape> shapes = decode_world(encode_world(World(level))).level().shapes;
  EXPECT_EQ(shapes[2].wind, (Point{-300, 299.999999}));
  EXPECT_EQ(shapes[3].gravity, -0.333333);
  EXPECT_EQ(shapes[5].path.value().wait, 3'600);
}

TEST(TerrainFile, ABeltIsReadWrittenAndSentOnlyWhereItRuns) {
  const Settings read = parse_settings("[surfaces.Left]\nbelt = -2.5\n[crouch]\nenabled = true", "a.toml");
  const Settings settings = parse_settings(formats::settings_text(read), "b.toml");
  const Buffer sent = encode_world(World({}, settings));
  const Settings received = decode_world(sent).settings();
  EXPECT_EQ(received.surfaces.back().belt, -2.5);
  EXPECT_EQ(received.surfaces.front().belt, 0);
  EXPECT_TRUE(received.crouch.enabled);

  const wire::World& world = *wire::GetWorld(sent.data());
  EXPECT_EQ(world.surfaces()->Get(0)->numbers()->size(), 3U);
  EXPECT_EQ(world.zones(), nullptr);
  EXPECT_THAT(refusal([] { parse_settings("[surfaces.a]\nbelt = 301", "a.toml"); }),
              HasSubstr("line 2, surfaces.a.belt: 301 is out of range"));
}

TEST(TerrainFile, AZoneOutOfRangeIsRefusedOnTheWire) {
  const Buffer good = encode_world(World(parse_level(terrain_sample(), "a.json")));
  const auto* zone = reinterpret_cast<const std::uint8_t*>(wire::GetWorld(good.data())->zones()->Get(0));
  const auto refusal_of = [&](const wire::Zone& instead) {
    Buffer changed = good;
    std::copy_n(reinterpret_cast<const std::uint8_t*>(&instead), sizeof instead,
                changed.begin() + (zone - good.data()));
    return refusal([&] { decode_world(changed); });
  };
  EXPECT_EQ(refusal_of({2, 300'000'000, 0, -10'000'000, true}), "accepted");
  EXPECT_THAT(refusal_of({6, 0, 0, 0, false}), HasSubstr("a zone has no shape"));
  EXPECT_THAT(refusal_of({0, 1, 0, 0, false}), HasSubstr("shapes[0].wind"));
  EXPECT_THAT(refusal_of({2, 0, INT32_MIN, 0, false}), HasSubstr("shapes[2].wind"));
  EXPECT_THAT(refusal_of({2, 0, 0, INT32_MAX, true}), HasSubstr("shapes[2].gravity"));
}

TEST(TerrainFile, ADamagedWorldArrivesOrIsRefused) {
  const Buffer good = encode_world(World(parse_level(terrain_sample(), "a.json")));
  std::size_t refused = 0;
  for (std::size_t at = 0; at < good.size(); ++at) {
    Buffer damaged = good;
    damaged[at] ^= 0x84;
    if (refusal([&] { decode_world(damaged); }) != "accepted") ++refused;
  }
  EXPECT_GT(refused, good.size() / 4);
}

TEST(TerrainFile, AMistakeIsNamedWithItsLine) {
  struct Mistake {
    std::string part;
    const char* instead;
    const char* message;
  };
  const std::vector<Mistake> mistakes{
      {"water", "water", "accepted"},
      {"water", "watr", R"(line 5, shapes[1].kind: unknown value "watr"; did you mean "water"?)"},
      {R"("box": [2, -4, 8, 0])", R"("line": [[2, 0], [8, 0]])", "line 5, shapes[1].line: "},
      {"[0.5, 9]", "9", "line 6, shapes[2].wind: expected"},
      {"[0.5, 9]", "[0.5, 900]", "line 6, shapes[2].wind: "},
      {"zone", "water", "line 6, shapes[2].wind: "},
      {R"("gravity": -1)", R"("gravity": -11)", "line 7, shapes[3].gravity: "},
      {"true", "1", "line 9, shapes[5].path.loop: expected"},
      {R"("wait": 0.5)", R"("wait": -1)", "line 9, shapes[5].path"},
      {"1.25", "1e9", "line 9, shapes[5].path"}};
  const ScratchFolder folder;
  for (const auto& [part, instead, message] : mistakes) {
    std::string text = terrain_sample();
    const std::string path = folder.write("a.json", text.replace(text.find(part), part.size(), instead));
    EXPECT_THAT(refusal([&] { load_world(path, ""); }), HasSubstr(message));
  }
}

TEST(TerrainFile, AnExactStateMayGiveFieldsOfTheTail) {
  std::string text = file_contents(sample("moment_v1.json"));
  text.insert(text.find(R"("spawn_x")"), R"("extra_gravity": -32768, )");
  const CharacterState state = formats::parse_scenario(text, sample("a.json")).players.at(0).state.value();
  EXPECT_EQ(state.extra_gravity, Ratio{-32'768});
  EXPECT_EQ(state.crouched, 0);
}

}  // namespace
}  // namespace foothold::test
