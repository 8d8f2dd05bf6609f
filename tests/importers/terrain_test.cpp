// Water, zones, belts and paths that loop and wait, in maps.
#include "foothold/files.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

using testing::ElementsAre;

constexpr const char* kTerrain = "terrain = true\n";

std::string lagoon() { return file_contents(sample_map("lagoon.tmx")); }

std::string above_ground(const std::string& objects, const std::string& layer = "Things") {
  return tmx(tile_layer("Ground", "0;0;1") + object_layer(layer, objects));
}

/// The shapes but for the solid ones.
Lines terrain_of(const importers::Imported& imported) {
  Lines lines = shapes_of(imported);
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("solid"); });
  return lines;
}

Lines terrain_of(const std::string& map, const std::string& rules = kTerrain) {
  return terrain_of(tiled(map, {.rules = rules}));
}

TEST(MapWithTerrain, OnlyTheRulesOrTheOptionTurnTheConventionsOn) {
  const importers::Imported plain = tiled(lagoon());
  EXPECT_EQ(terrain_of(plain), Lines{"one_way box 4,-1.25 5,-1 path 0,0 3,0 3,1 0,0 at 2"});
  EXPECT_EQ(plain.level.markers.size(), 3U);

  const importers::Imported asked = tiled(lagoon(), {.rules = kTerrain});
  EXPECT_EQ(terrain_of(asked), (Lines{"one_way box 4,-1.25 5,-1 path 0,0 3,0 3,1 at 2 loop wait 0.5 phase 1",
                                      "water box 4,-5 8,-3", "zone box 10,-3 12,0 gravity 0.25",
                                      "zone box 8,-3 10,0 wind 0,6"}));
  EXPECT_THAT(shapes_of(asked), testing::Contains("solid box 2,-4 4,-3 belt"));
  EXPECT_EQ(asked.report.warnings, Lines{});
  EXPECT_EQ(shapes_of(load_level(sample_map("lagoon.tmx"), {.terrain = true})), shapes_of(asked));
}

TEST(MapWithTerrain, OneWarningPointsToTheSwitchUntilItIsSetOrRulesDecide) {
  EXPECT_THAT(tiled(lagoon()).report.warnings,
              ElementsAre(testing::AllOf(HasSubstr("layer \"Water\": terrain = true at the top of the rules"),
                                         testing::EndsWith("(and 3 more)"))));
  EXPECT_THAT(tiled(tmx(tile_layer("Ground", "1,2"), "<tile id='1' type='Water'/>")).report.warnings,
              ElementsAre(HasSubstr("became solid; with terrain = true in the rules it would be water")));
  EXPECT_EQ(tiled(lagoon(), {.rules = "terrain = false"}).report.warnings, Lines{});
  EXPECT_EQ(tiled(above_ground(square(0), "Water"), {.rules = "[[rule]]\nlayer = 'Water'\nkind = 'marker'"})
                .report.warnings,
            Lines{});
}

TEST(MapWithTerrain, WaterIsToldByItsClassNameLayerOrProperty) {
  for (const std::string& map :
       {above_ground(square(0, "type='Water'")), above_ground(square(0, "name='deep_water_2'")),
        above_ground(square(0, "type='waterzone'")), above_ground(square(0, "type='Pond'", "water=true")),
        above_ground(square(0, "", "type=water")), above_ground(square(0), "Water layer"),
        above_ground(square(0, "type='Water'"), "Collision"),
        tmx(tile_layer("a", "2;1"), "<tile id='1' type='WaterTop'/>"),
        tmx(tile_layer("a", "0;1") + tile_layer("Water", "2"))})
    EXPECT_EQ(terrain_of(map), Lines{"water box 0,-1 1,0"}) << map;
}

TEST(MapWithTerrain, WhatOnlyMentionsWaterOrGravityIsNeither) {
  for (const std::string& map :
       {above_ground(square(0, "type='Waterfall'")), above_ground(square(0, "type='WaterPump'")),
        above_ground(square(0, "type='ShallowWater'")), above_ground(square(0, "type='Water'", "solid=true")),
        above_ground(square(0, "", "water=false"), "Water"), above_ground(square(0), "BackgroundWater"),
        above_ground(square(0, "type='Coin'"), "Water"), above_ground("<object type='Water' x='8' y='8'/>"),
        above_ground(square(0, "type='Barrel'", "gravity=900")), above_ground(square(0, "", "wind=false")),
        above_ground(square(0, "name='FlyEntity'", "gravity=0"))})
    EXPECT_EQ(terrain_of(map), Lines{}) << map;
}

TEST(MapWithTerrain, WindIsInPixelsASecondWithYDown) {
  const std::string pair =
      "<object width='16' height='16'><properties><property name='wind' value='32, "
      "-8'/></properties></object>";
  for (const std::string& objects : {square(0, "", "wind_x=32,wind_y=-8"), pair})
    EXPECT_EQ(terrain_of(above_ground(objects)), Lines{"zone box 0,-1 1,0 wind 2,0.5"});
  EXPECT_EQ(terrain_of(above_ground(square(0, "", "wind=32")), "terrain = true\npixels_per_metre = 8"),
            Lines{"zone box 0,-2 2,0 wind 4,0"});
}

TEST(MapWithTerrain, ZoneTilesMergeOnlyWithTheirLike) {
  const std::string map =
      tmx(tile_layer("Ground", "0;0;1") + tile_layer("Gusts", "2,2,3,4;2,2,3,4", "wind=16"),
          tile(2, "wind=32") + tile(3, "gravity=0"));
  EXPECT_EQ(terrain_of(map), (Lines{"zone box 0,-2 2,0 wind 1,0", "zone box 2,-2 3,0 wind 2,0",
                                    "zone box 3,-2 4,0 wind 1,0 gravity 0"}));
}

TEST(MapWithTerrain, RulesGiveItAllWithoutTheSwitch) {
  const std::string rules =
      "[[rule]]\nlayer = 'Water'\nkind = 'water'\n"
      "[[rule]]\nclass = 'Updraft'\nwind = [-16, 48]\n"
      "[[rule]]\nname = 'Moon'\nkind = 'zone'\ngravity = -1\n"
      "[[rule]]\nclass = 'Platform'\nloop = true\nwait = 2";
  EXPECT_EQ(terrain_of(lagoon(), rules),
            (Lines{"one_way box 4,-1.25 5,-1 path 0,0 3,0 3,1 at 2 loop wait 2", "water box 4,-5 8,-3",
                   "zone box 10,-3 12,0 gravity -1", "zone box 8,-3 10,0 wind -1,-3"}));
  EXPECT_THAT(terrain_of(lagoon(), "terrain = true\n[[rule]]\nclass = 'Platform'\nloop = false").at(0),
              HasSubstr("path 0,0 3,0 3,1 0,0 at 2 wait 0.5 phase 1"));
}

TEST(MapWithTerrain, ItsFullRulesGiveTheSameLevel) {
  const std::string given = file_contents(sample_map("terrain_v1.toml"));
  const importers::Imported imported = tiled(lagoon(), {.rules = given, .wants_rules = true});
  EXPECT_THAT(terrain_of(imported), testing::Contains("zone box 8,-3 10,0 wind 0.5,6 gravity 0.5"));
  EXPECT_THAT(imported.report.rules, HasSubstr("defaults = false\nterrain = true\n"));
  EXPECT_EQ(shapes_of(tiled(lagoon(), {.rules = imported.report.rules})), shapes_of(imported));
}

TEST(MapWithTerrain, LdtkGivesItByValuesAndFields) {
  std::string project = replaced(file_contents(sample_map("tower.ldtk")), R"("ladder")", R"("water")");
  project = replaced(project, R"({"__identifier": "Speed")",
                     R"({"__identifier": "Loop", "__value": true}, {"__identifier": "Wait", "__value": 1.5},
                        {"__identifier": "Speed")");
  project = replaced(project, R"("note", "__value": null)", R"("wind", "__value": [8, -16])");
  EXPECT_THAT(terrain_of(ldtk(project, {.rules = kTerrain})),
              testing::IsSupersetOf({"one_way box 1,-0.25 2,0 path 0,0 1,0 1,1 at 1.5 loop wait 1.5",
                                     "water box 3,-2 4,0", "zone box 2,-2 3,-1 wind 1,2"}));
  EXPECT_THAT(shapes_of(ldtk(project)), testing::Contains("solid box 3,-3 4,0"));
}

TEST(MapWithTerrain, WhatCannotWorkAsDrawnIsWarnedOf) {
  const auto warnings_of = [](const std::string& objects, const std::string& rules = kTerrain) {
    const importers::Imported imported = tiled(above_ground(objects), {.rules = rules});
    EXPECT_NO_THROW(World{imported.level});
    return imported.report.warnings;
  };
  for (const std::string figure : {"<polyline points='0,0 9,9'/>", "<polygon points='0,0 9,9 9,0 0,9'/>"})
    EXPECT_THAT(warnings_of("<object type='Water'>" + figure + "</object>"),
                ElementsAre(HasSubstr("needs an inside")));
  EXPECT_THAT(warnings_of(square(0), "[[rule]]\nlayer = 'Things'\nkind = 'zone'"),
              ElementsAre(HasSubstr("a zone does nothing")));
  const Lines of_belt = warnings_of(square(0, "type='ConveyorBelt'", "solid=true"));
  ASSERT_THAT(of_belt, ElementsAre(HasSubstr("named as a belt")));
  EXPECT_THAT(rule_in(of_belt[0]), HasSubstr("surface = \"belt\""));
}

TEST(MapWithTerrain, AMistakeIsNamedWithItsPlace) {
  const std::vector<BadText> properties{
      {"wind=strong", R"(the property "wind": expected x,y in pixels a second, not "strong")"},
      {"wind_y=nan", R"(the property "wind_y": expected pixels a second)"},
      {"wind_x=4816", "its wind is 301 m/s, over the limit of 300"},
      {"gravity=900", R"(the property "gravity": expected a scale of gravity, from -10 to 10)"},
      {"solid=true,path=a,loop=often", R"(the property "loop": expected true or false)"},
      {"solid=true,path=a,wait=-1", R"(the property "wait": expected seconds, from 0 to 3600)"}};
  for (const auto& [text, message] : properties) {
    const std::string map = above_ground(square(0, "", text));
    EXPECT_THAT(refusal([&] { terrain_of(map); }),
                testing::AllOf(HasSubstr("layer \"Things\""), HasSubstr(message)));
    EXPECT_EQ(refusal([&] { tiled(map); }), "accepted") << "nothing reads it unasked";
  }
  const std::vector<BadText> keys{
      {"kind = 'water'\nwind = [1, 0]", R"(line 4, rule[0].wind: only kind = "zone" has this)"},
      {"wind = [inf, 0]", "line 3, rule[0].wind"},
      {"gravity = 11", "line 3, rule[0].gravity: expected a scale from -10 to 10"},
      {"phase = 3601", "line 3, rule[0].phase: expected seconds"},
      {"while = '@ridden'\nwait = 1", "a path with a `while` cannot have `loop`, `wait` or `phase`"}};
  for (const BadText& bad : keys)
    EXPECT_THAT(refusal([&] { terrain_of(lagoon(), "[[rule]]\nclass = 'Platform'\n" + bad.text); }),
                HasSubstr(bad.message));
}

}  // namespace
}  // namespace foothold::test
