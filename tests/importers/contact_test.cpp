// Crates and triggers in maps.
#include <sstream>

#include "foothold/files.hpp"
#include "shared/content/formats/level_writer.hpp"
#include "shared/support/random.hpp"
#include "shared/support/text.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

Level with_contact(const std::string& map, const std::string& rules = "") {
  return tiled(map, {.rules = rules, .contact = true}).level;
}

std::string over_a_floor(const std::string& objects, const std::string& layer = "Things") {
  return tmx(tile_layer("Ground", "0;0;1") + object_layer(layer, objects));
}

/// Such as "0,-1 1,0 by 2".
Lines crates_of(const Level& level) {
  Lines lines;
  for (const LevelObject& crate : level.objects) {
    lines.push_back(number_text(crate.min.x) + "," + number_text(crate.min.y) + " " +
                    number_text(crate.max.x) + "," + number_text(crate.max.y) + " by " +
                    std::to_string(crate.pushers));
  }
  return lines;
}

/// Each with the span of its shape, as "0 to 2 off plate", sorted.
Lines triggers_of(const Level& level) {
  Lines lines;
  for (const Trigger& trigger : level.triggers) {
    const std::vector<Point>& box = level.shapes.at(static_cast<std::size_t>(trigger.shape)).points;
    std::string& line = lines.emplace_back(number_text(box[0].x) + " to " + number_text(box[1].x));
    if (!trigger.off_while.empty()) line += " off " + trigger.off_while;
    if (!trigger.on_while.empty()) line += " on " + trigger.on_while;
    if (!trigger.path_while.empty()) line += " while " + trigger.path_while;
    if (!trigger.crumble) continue;
    line += " crumbles " + number_text(trigger.crumble->after);
    if (trigger.crumble->back) line += " back " + number_text(*trigger.crumble->back);
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

std::string level_file_of(const Level& level) {
  std::ostringstream text;
  formats::write_level(text, level);
  return text.str();
}

TEST(MapWithContact, WithoutContactAWarningSaysWhatIsMissingUntilARuleSettlesIt) {
  const std::string map = over_a_floor(square(0, "type='Crate'") +
                                       "<object id='7' name='Gate' x='32' width='16' height='16'><properties>"
                                       "<property name='off_while' value='Plate'/></properties></object>");
  const Lines warnings = tiled(map).report.warnings;
  EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("with contact.enabled it would be a crate")));
  const auto unread =
      testing::Contains(testing::HasSubstr("\"off_while\" means nothing without contact.enabled"));
  EXPECT_THAT(warnings, unread);
  EXPECT_THAT(tiled(map, {.rules = "[[rule]]\nname = 'Gate'\noff_while = ''"}).report.warnings,
              testing::Not(unread));
}

TEST(MapWithContact, OnlyTheConfigOrTheOptionTurnsTheConventionsOn) {
  const Level plain = load_world(sample_map("vault.tmx"), "").level();
  EXPECT_TRUE(plain.objects.empty() && plain.triggers.empty());
  EXPECT_EQ(plain.markers.at(0).name, "Crate");
  EXPECT_THAT(shapes_of(plain), testing::Contains("solid box 0,-6 16,-5"));

  const ScratchFolder folder;
  const Level level =
      load_world(sample_map("vault.tmx"), folder.write("a.toml", "contact.enabled = true")).level();
  EXPECT_EQ(crates_of(level), Lines{"3,-5 4,-4 by 2"});
  EXPECT_EQ(triggers_of(level),
            (Lines{"10 to 11 crumbles 0.4 back 2", "11 to 12 crumbles 0.4 back 2",
                   "12 to 13 crumbles 0.4 back 2", "13 to 15 while @ridden", "8.5 to 9 off Plate"}));
  EXPECT_EQ(level_file_of(load_level(sample_map("vault.tmx"), {.contact = true})), level_file_of(level));
}

TEST(MapWithContact, ACrateIsToldByItsClassNameLayerOrProperty) {
  for (const std::string& map :
       {over_a_floor(square(0, "type='Crate'")), over_a_floor(square(0, "name='wooden_crate_2'")),
        over_a_floor(square(0, "type='CrateSmall'", "solid=true")),
        over_a_floor(square(0, "type='PushBlock'")),
        over_a_floor(square(0, "type='Boulder'", "pushable=true")), over_a_floor(square(0, "", "type=crate")),
        over_a_floor(square(0, "type='Crate'"), "Collision"), over_a_floor(square(0), "Crates"),
        tmx(tile_layer("a", "2;1"), "<tile id='1' type='Crate'/>"),
        tmx(tile_layer("a", "0;1") + tile_layer("Crates", "2"))}) {
    const importers::Imported imported = tiled(map, {.contact = true});
    EXPECT_EQ(crates_of(imported.level), Lines{"0,-1 1,0 by 1"}) << map;
    EXPECT_EQ(imported.level.shapes.size(), 1U) << map;
    EXPECT_EQ(imported.report.warnings, Lines{}) << map;
  }
}

TEST(MapWithContact, WhatOnlyMentionsACrateIsNone) {
  for (const std::string& map :
       {over_a_floor(square(0, "type='CrateZone'")), over_a_floor(square(0, "type='DecoCrate'")),
        over_a_floor(square(0, "type='Crate'", "pushable=false")),
        over_a_floor(square(0, "type='Crate'", "bodyType=static")),
        over_a_floor(square(0, "type='Crate'", "deadly=true")),
        over_a_floor(square(0, "type='Crate'"), "Background"),
        over_a_floor(square(0, "type='Coin'"), "Crates"), over_a_floor("<object type='Crate' x='8' y='8'/>")})
    EXPECT_EQ(crates_of(with_contact(map)), Lines{}) << map;
}

TEST(MapWithContact, ACrateFillsTheBoundsOfItsShapes) {
  const std::string half = "<object type='Solid' x='4' y='8' width='8' height='8'/>";
  const Level level = with_contact(tmx(tile_layer("Ground", "2;1"), tile(1, "crate=true,pushers=3", half)));
  EXPECT_EQ(crates_of(level), Lines{"0.25,-1 0.75,-0.5 by 3"});
  EXPECT_EQ(shapes_of(level), Lines{"solid box 0,-2 1,-1"});
  EXPECT_THAT(tiled(over_a_floor(square(0, "type='Crate' rotation='45'")), {.contact = true}).report.warnings,
              testing::ElementsAre(HasSubstr("a crate is an upright box")));
}

TEST(MapWithContact, TilesJoinOnlyWithTheSameTriggerAndNeverWhenTheyCrumble) {
  const std::string tiles = tile(1, "off_while=a") + tile(2, "off_while=b") + tile(3, "on_while=a") +
                            tile(4, "crumble=true") + tile(5, "surface=ice,on_while=b");
  const Level level = with_contact(tmx(tile_layer("Ground", "1,2,2,3,4,5,5,1,6"), tiles));
  EXPECT_EQ(triggers_of(level), (Lines{"1 to 3 off a", "3 to 4 off b", "4 to 5 on a", "5 to 6 crumbles 0.5",
                                       "6 to 7 crumbles 0.5", "8 to 9 on b"}));
  EXPECT_EQ(level.shapes.size(), 8U);
}

TEST(MapWithContact, ALayerOrAClassGivesTriggersToo) {
  EXPECT_EQ(triggers_of(with_contact(tmx(tile_layer("a", "0;1") + tile_layer("Gate", "1,1", "Off While=p")))),
            Lines{"0 to 2 off p"});
  EXPECT_EQ(triggers_of(with_contact(over_a_floor(square(0) + square(1, "type='Coin'"), "Crumbling"))),
            Lines{"0 to 1 crumbles 0.5"});
  EXPECT_EQ(triggers_of(with_contact(over_a_floor(
                square(0, "type='CrumblingPlatform'", "crumble_back=3") + square(1, "type='CrumbleSound'") +
                square(2, "type='Crumbling'", "crumble=false") +
                square(3, "", "crumble.after=1,crumble.back=2") + square(4, "", "off_while=0,on_while=")))),
            (Lines{"0 to 1 crumbles 0.5 back 3", "3 to 4 crumbles 1 back 2"}));
}

TEST(MapWithContact, WhatATriggerNamesIsAMarker) {
  const Level level = with_contact(tmx(
      tile_layer("Ground", "2;1") +
          object_layer("Walls", square(2, "", "off_while=plate,on_while=7") + square(3, "id='7' name='Pad'")),
      "<tile id='1' type='Plate'/>"));
  EXPECT_EQ(triggers_of(level), Lines{"2 to 3 off plate on Pad"});
  EXPECT_EQ(level.markers.size(), 2U);
  EXPECT_EQ(level.shapes.size(), 2U);
}

TEST(MapWithContact, AReferenceMeansOnePlateOfThoseThatShareAName) {
  const auto entity = [](const std::string& name, const std::string& id, int x, const std::string& fields) {
    return R"({"__identifier": ")" + name + R"(", "iid": ")" + id + R"(", "width": 8, "height": 8, "px": [)" +
           std::to_string(x) + R"(, 0], "fieldInstances": [)" + fields + "]},";
  };
  const std::string start = R"("entityInstances": [)";
  const std::string entities =
      entity("Plate", "p1", 40, "") + entity("Plate", "p2", 48, "") +
      entity("Door", "d1", 56, R"({"__identifier": "Off_while", "__value": {"entityIid": "p2"}})") +
      entity("Door", "d2", 64, R"({"__identifier": "OnWhile", "__value": "Plate"})") +
      entity("Crate", "c", 72, R"({"__identifier": "Pushers", "__value": 2})");
  const Level level =
      ldtk(replaced(file_contents(sample_map("tower.ldtk")), start, start + entities), {.contact = true})
          .level;
  EXPECT_EQ(triggers_of(level), (Lines{"7 to 8 off Plate#p2", "8 to 9 on Plate"}));
  EXPECT_EQ(level.markers.back().name, "Plate#p2");
  EXPECT_EQ(level.markers.back().min, (Point{6, -1}));
  EXPECT_EQ(crates_of(level), Lines{"9,-1 10,0 by 2"});
}

TEST(MapWithContact, RulesGiveThemWithoutTheOptionAndWinOverProperties) {
  const std::string map = over_a_floor(square(0, "type='Box'") + square(1, "type='Gate'", "off_while=a") +
                                       square(2, "type='Lift'"));
  const std::string rules =
      "[[rule]]\nclass = 'Box'\nkind = 'crate'\npushers = 2\n"
      "[[rule]]\nclass = 'Gate'\noff_while = ''\ncrumble = {after = 1, back = 2}\n"
      "[[rule]]\nclass = 'Lift'\npath = [0, -32]\nwhile = '@ridden'\n";
  for (const bool contact : {false, true}) {
    const Level level = tiled(map, {.rules = rules, .contact = contact}).level;
    EXPECT_EQ(crates_of(level), Lines{"0,-1 1,0 by 2"});
    EXPECT_EQ(triggers_of(level), (Lines{"1 to 2 crumbles 1 back 2", "2 to 3 while @ridden"}));
  }
}

TEST(MapWithContact, AMistakeIsNamedWithItsObject) {
  const std::vector<BadText> cases{
      {square(0, "name='a'", "crumble=soon"), R"(object "a": the property "crumble": expected seconds)"},
      {square(0, "type='Crate'", "pushers=1.5"),
       R"(object "Crate": the property "pushers": expected a whole)"},
      {square(0, "name='a'", "on_while[0]=b,on_while[1]=c"), "a trigger takes one name"},
      {square(0, "name='a'", "off_while=b"), R"(object "a": off_while: the level has no marker named "b")"},
      {square(0, "name='a'", "off_while=b") + square(1, "name='b' type='Wall'"),
       R"(object "a": its trigger names the object "b", which did not become a marker)"},
      {square(1, "type='Crate'") + "<object name='b' type='Crate' y='32' width='16' height='16'/>",
       R"(object "b": the crate is inside a solid)"},
      {repeated(square(0, "type='Crate'"), kMaxCrates) + square(0, "name='last' type='Crate'"),
       R"(object "last": more than the limit of 128 crates)"}};
  const ScratchFolder folder;
  const std::string config = folder.write("a.toml", "contact.enabled = true");
  for (const BadText& bad : cases) {
    const std::string map = folder.write("a.tmx", over_a_floor(bad.text));
    EXPECT_THAT(refusal([&] { load_world(map, config); }), HasSubstr(bad.message));
    EXPECT_EQ(refusal([&] { load_world(map, ""); }), "accepted");
  }
  const std::string rules = folder.write("rules", "[[rule]]\nclass = 'Crate'\nkind = 'crate'");
  EXPECT_THAT(refusal([&] { load_world(sample_map("vault.tmx"), "", {rules}); }),
              testing::AllOf(HasSubstr(R"(object "Crate")"), HasSubstr("contact.enabled")));
  const std::string row = repeated("1,", kMaxTriggers) + "1";
  EXPECT_THAT(refusal([&] { with_contact(tmx(tile_layer("Crumbling", row))); }),
              HasSubstr(R"(layer "Crumbling": more than the limit of 4096 shapes with triggers)"));
}

TEST(MapWithContact, ItsFullRulesGiveTheSameLevelWithOrWithoutTheOption) {
  const Lines properties{"",
                         "",
                         "off_while=p",
                         "on_while=9",
                         "crumble=1",
                         "crumble=false",
                         "pushers=2",
                         "crate=true",
                         "solid=true",
                         "path=9,while=p",
                         "surface=ice",
                         "crumble=true,crumble_back=0.1"};
  const Lines classes{"", "", "Crate", "Door", "Platform", "Crumbling", "p"};
  const Lines layers{"a", "Ground", "Crates", "Crumbling"};
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    Random random(seed);
    const auto any = [&](const Lines& lines) {
      return lines[random.between(0, static_cast<int>(lines.size()) - 1)];
    };
    std::string tiles;
    std::string objects;
    for (int i = 0; i < 6; ++i) {
      const std::string part = i == 0 ? square(0, "", any(properties)) : "";
      tiles += tile(i, any(properties), part);
      const std::string attributes = "id='" + std::to_string(i + 1) + "' type='" + any(classes) + "'";
      objects += square(i, attributes, any(properties));
    }
    std::string contents = tile_layer("Floor", "0;0;50") + object_layer("Pads", square(9, "id='9' name='p'"));
    contents += tile_layer(any(layers), "1,2,2,3,4,5,6");
    contents += object_layer(any(layers), objects);
    const std::string map = tmx(contents, tiles);
    const importers::Imported first = tiled(map, {.wants_rules = true, .contact = true});
    const Level again = tiled(map, {.rules = first.report.rules, .contact = seed % 2 == 0}).level;
    ASSERT_EQ(level_file_of(again), level_file_of(first.level)) << "seed " << seed << "\n"
                                                                << first.report.rules;
  }
}

}  // namespace
}  // namespace foothold::test
