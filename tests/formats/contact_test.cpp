// Crates and triggers in level files, in scenarios and on the wire.
#include <sstream>

#include "foothold/files.hpp"
#include "shared/content/formats/level_writer.hpp"
#include "shared/content/formats/scenario.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

std::string contact_sample() { return file_contents(sample("contact_v1.json")); }

/// Of the sample with one part changed, as "a.json".
std::string contact_refusal(const std::string& part, const std::string& instead,
                            const std::string& config = "contact.enabled = true") {
  const ScratchFolder folder;
  std::string text = contact_sample();
  const std::string path = folder.write("a.json", text.replace(text.find(part), part.size(), instead));
  return refusal([&] { load_world(path, folder.write("a.toml", config)); });
}

TEST(ContactFile, CratesAndTriggersAreReadInFull) {
  const Level level = load_level(sample("contact_v1.json"));
  ASSERT_EQ(level.objects.size(), 2U);
  EXPECT_EQ((std::vector{level.objects[1].min, level.objects[1].max}),
            (std::vector<Point>{{-3, 3}, {-1, 4}}));
  EXPECT_EQ(level.objects[0].pushers, 1);
  EXPECT_EQ(level.objects[1].pushers, 2);
  ASSERT_EQ(level.triggers.size(), 4U);
  EXPECT_EQ(level.triggers[0].shape, ShapeId{1});
  EXPECT_EQ(level.triggers[0].off_while, "plate");
  EXPECT_EQ(level.triggers[1].on_while, "plate");
  EXPECT_FALSE(level.triggers[1].crumble.value().back);
  EXPECT_EQ(level.triggers[2].path_while, kRidden);
  EXPECT_EQ(level.triggers[3].crumble.value().after, 0.25);
  EXPECT_EQ(level.triggers[3].crumble.value().back, 2);
}

TEST(ContactFile, ItIsWrittenAsItWasRead) {
  std::ostringstream written;
  formats::write_level(written, parse_level(contact_sample(), "a.json"));
  std::string expected = contact_sample();
  std::erase(expected, '\r');
  EXPECT_EQ(written.str(), expected);
}

TEST(ContactFile, AClientGetsThemAll) {
  Settings settings;
  settings.contact.enabled = true;
  Level level = parse_level(contact_sample(), "a.json");
  level.markers[0].max.y = 0.25;  // Exact in the wire's integers.
  level.triggers[3].crumble = {0.000001, 0};
  std::ostringstream sent;
  std::ostringstream received;
  formats::write_level(sent, level);
  Level decoded = decode_world(encode_world(World(level, settings))).level();
  for (Shape& shape : decoded.shapes) shape.surface.clear();
  formats::write_level(received, decoded);
  EXPECT_EQ(received.str(), sent.str());
}

TEST(ContactFile, TheSmallestAndLargestCratesArriveWhereverTheyAre) {
  Settings settings;
  settings.contact.enabled = true;
  Level level;
  for (int i = 0; i < 100; ++i) {
    const Point corner{i * 30.0137, i * 0.0011};
    level.objects.push_back({ObjectKind::crate, corner, corner + Point{0.05, 20}});
  }
  const Buffer sent = encode_world(World(level, settings));
  EXPECT_EQ(encode_world(decode_world(sent)), sent);
}

TEST(ContactFile, ADamagedWorldArrivesOrIsRefused) {
  Settings settings;
  settings.contact.enabled = true;
  const Buffer good = encode_world(World(parse_level(contact_sample(), "a.json"), settings));
  std::size_t refused = 0;
  for (std::size_t at = 0; at < good.size(); ++at) {
    Buffer damaged = good;
    damaged[at] ^= 0x84;
    if (refusal([&] { decode_world(damaged); }) != "accepted") ++refused;
  }
  EXPECT_GT(refused, good.size() / 4);
}

TEST(ContactFile, AMistakeIsNamedWithItsLine) {
  struct Mistake {
    const char* part;
    const char* instead;
    const char* message;
  };
  const std::vector<Mistake> mistakes{
      {"plate", "plate", "accepted"},
      {R"("off_while": "plate")", "\n\n\"OFF_WHILE\": \"a\"", "line 7, shapes[1].off_while: "},
      {R"("plate"})", R"("plait"})", R"(line 5, shapes[1].off_while: the level has no marker named "plait")"},
      {R"("plate"})", R"(""})", "line 5, shapes[1].off_while: expected a marker's name"},
      {"on_while", "onwhile", R"(line 6, shapes[2].onwhile: unknown key; did you mean "on_while"?)"},
      {"@ridden", "@riden", "line 7, shapes[3].path.while: the level has no marker"},
      {R"("after": 0.25, )", "", R"(line 8, shapes[4].crumble: the key "after" is missing)"},
      {R"("back": 2)", R"("back": -2)", "line 8, shapes[4].crumble"},
      {"crate", "projectile", R"(line 10, objects[0].kind: unknown value "projectile")"},
      {"[-3, 3, -1, 4]", "[-3, 3, 40, 4]", "line 11, objects[1].box: "},
      {"[-3, 3, -1, 4]", "[-3, -1, -1, 0]", "line 11, objects[1].box: the crate is inside a solid"},
      {R"("pushers": 2)", R"("pushers": 0)",
       "line 11, objects[1].pushers: expected a whole number from 1 to 64"}};
  for (const auto& [part, instead, message] : mistakes)
    EXPECT_THAT(contact_refusal(part, instead), HasSubstr(message));
  EXPECT_THAT(contact_refusal("plate", "plate", ""),
              testing::AllOf(HasSubstr("a.json: line 9, objects: "), HasSubstr("contact.enabled")));
}

TEST(ContactFile, TooManyObjectsAreRefusedBeforeAnyIsParsed) {
  const auto refusal_of = [](std::size_t count) {
    return refusal([&] { parse_level(R"({"objects": [)" + repeated("?,", count - 1) + "?]}", "a.json"); });
  };
  EXPECT_EQ(refusal_of(kMaxCrates + 1), "a.json: line 1: more than the limit of 128 objects");
  EXPECT_THAT(refusal_of(kMaxCrates), HasSubstr("not valid JSON"));
}

TEST(ContactFile, TooManyTriggersAreRefusedAtTheFirstOneOver) {
  const std::string shape = R"({"kind": "solid", "box": [0, 0, 1, 1], "crumble": {"after": 1}},)";
  EXPECT_THAT(
      refusal([&] { parse_level(R"({"shapes": [)" + repeated(shape, kMaxTriggers + 1) + "?]}", "a.json"); }),
      HasSubstr("shapes[4096]: more than the limit of 4096 shapes with triggers"));
}

TEST(ContactFile, AScenarioTakesSixtyFourPlayersAndNoCommandForTheRoom) {
  const auto refusal_of = [](const std::string& players) {
    const std::string text =
        R"({"config": {"contact": {"enabled": true}}, "ticks": 1, "players": [)" + players + "]}";
    return refusal([&] { formats::parse_scenario(text, "a.json"); });
  };
  EXPECT_EQ(refusal_of(repeated("{},", 63) + "{}"), "accepted");
  EXPECT_THAT(refusal_of(repeated("{},", 64) + "{}"),
              HasSubstr("players: more than the limit of 64 players in a room with contact"));
  for (const std::string type : {"join", "leave", "set_room_data"})
    EXPECT_THAT(refusal_of(R"({"commands": [{"tick": 0, "type": ")" + type + R"("}]})"),
                HasSubstr("unknown value"));
}

}  // namespace
}  // namespace foothold::test
