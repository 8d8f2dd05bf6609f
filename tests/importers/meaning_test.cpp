// What the things in a map become: by the conventions, and by rules.
#include "foothold/files.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"

namespace foothold::test {
namespace {

// Out of the way, so that a map has something solid whatever else it holds.
std::string far_floor() { return object_layer("x", square(50, "", "solid=true")); }

std::string row_of(const std::string& layers, int columns, const std::string& tiles = "") {
  return first_row(tiled(tmx(layers + far_floor(), tiles)), columns);
}

std::vector<double> spawn_columns(const std::string& layers) {
  std::vector<double> columns;
  for (const Point spawn : tiled(tmx(layers + far_floor())).level.spawns) columns.push_back(spawn.x - 0.5);
  return columns;
}

TEST(Conventions, ALayersNameIsReadAsWords) {
  const Files cases{
      {"Collision", "S"},        {"COLLISIONS_2", "S"},       {"groundlayer", "S"},  {"Platforms", "S"},
      {"Walls and floors", "S"}, {"One-way platforms", "O"},  {"oneWay", "O"},       {"unisolid", "O"},
      {"Ladders", "L"},          {"Player Death Zones", "H"}, {"killzone", "H"},     {"Background", "."},
      {"Back ground", "."},      {"Playground", "."},         {"Wall shadows", "."}, {"Skills", "."},
      {"no collision", "."},     {"Enemy walls", "."},        {"Wände", "."},        {"CollisionBlocks", "S"},
      {"Collision mask", "S"},   {"Obstacles", "S"},          {"Blocks", "S"},       {"killing_floor", "H"},
      {"Exit ladder", "L"},      {"Floor exit", "."}};
  for (const auto& [name, kind] : cases) EXPECT_EQ(row_of(tile_layer(name, "1"), 1), kind) << name;
  EXPECT_EQ(
      row_of("<group name='Collision'>" + tile_layer("a", "1,0") + tile_layer("Decor", "0,1") + "</group>",
             2),
      "S.");
  EXPECT_EQ(row_of("<group name='Background'>" + tile_layer("Walls", "1") + "</group>", 1), ".");
}

TEST(Conventions, PropertiesMarkAThingOnAnyLayer) {
  const Files cases{{"collides=true", "S"},
                    {"isSolid=1", "S"},
                    {"bodyType=static", "S"},
                    {"bodyType=static,floating=true", "O"},
                    {"solid=true,floating=false", "S"},
                    {"One_Way=TRUE", "O"},
                    {"collision=oneway", "O"},
                    {"climbable=true", "L"},
                    {"solid=true,spike=true", "H"},
                    {"type=lava", "H"},
                    {"class=one_way,collidable=true", "O"},
                    {"blocked=true", "S"},
                    {"bodyType=dynamic", "."},
                    {"solid=", "."},
                    {"ignoresWalls=true", "."},
                    {"solid=false,collides=true", "."}};
  for (const auto& [properties, kind] : cases) {
    EXPECT_EQ(row_of(object_layer("a", square(0, "", properties)), 1), kind) << properties;
    EXPECT_EQ(row_of(tile_layer("a", "1"), 1, tile(0, properties)), kind) << properties;
  }
}

TEST(Conventions, APropertyCountsWithoutItsPrefix) {
  const Files cases{{"lib:solid=true", "S"},        {"my::lib::is_one_way=true", "O"},
                    {"lib/type=ladder", "L"},       {"lib:bodyType=static", "S"},
                    {"collision:top=true", "S"},    {"enemy:solid=true", "."},
                    {"lib:ignoresWalls=true", "."}, {"solid=true,lib:solid=false", "."}};
  for (const auto& [properties, kind] : cases)
    EXPECT_EQ(row_of(object_layer("a", square(0, "", properties)), 1), kind) << properties;
  const std::string map =
      tmx(tile_layer("a", "0;1") +
          object_layer("b", square(0, "", "lib:solid=true,lib:surface=ice,lib:path=2,lib:speed=16") +
                                square(4, "id='2'", "lib:player=true")));
  const importers::Imported imported = tiled(map);
  EXPECT_EQ(shapes_of(imported), (Lines{"solid box 0,-1 1,0 ice path 0,0 4,0 at 1", "solid box 0,-2 1,-1"}));
  EXPECT_EQ(imported.level.spawns.size(), 1U);
  // A rule names a property in full.
  EXPECT_EQ(first_row(tiled(map, {"[[rule]]\nproperty = 'solid'\nkind = 'hazard'"}), 1), "S");
  EXPECT_EQ(first_row(tiled(map, {"[[rule]]\nproperty = 'lib:solid'\nkind = 'hazard'"}), 1), "H");
}

TEST(Conventions, AThingsOwnMarkComesBeforeItsLayers) {
  const std::string tiles = tile(1, "oneway=true") + tile(2, "solid=false") + tile(3, "collides=true");
  EXPECT_EQ(row_of(tile_layer("Ground", "1,2,3"), 3, tiles), "SO.");
  EXPECT_EQ(row_of(tile_layer("Ladders", "1,2,3", "solid=true"), 3, tiles), "SO.");
  EXPECT_EQ(row_of(tile_layer("Ground", "1,4", "solid=false"), 2, tiles), ".S");
  // Where some are marked solid, the rest are decoration, unless the layer has the property too.
  EXPECT_EQ(row_of(tile_layer("Ground", "1,4"), 2, tiles), ".S");
  EXPECT_EQ(row_of(tile_layer("Ground", "1,4", "solid=true"), 2, tiles), "SS");
}

TEST(Conventions, ASolidLayerSparesObjectsOfAnUnknownClass) {
  const std::string objects = square(0) + square(1, "type='Coin'") + square(2, "type='floor'") +
                              square(3, "type='platform'") + square(4, "type='WallTorch'") +
                              square(5, "name='platform'") + square(6, "name='Player'") +
                              square(7, "type='static'");
  EXPECT_EQ(row_of(object_layer("Collision", objects), 8), "S.SO.S.S");
}

TEST(Conventions, ATilesShapeCanHaveAMarkOfItsOwn) {
  const std::string shapes =
      "<object y='8' width='16' height='8'/><object type='spikes' width='16' height='8'/>";
  EXPECT_EQ(shapes_of(tiled(tmx(tile_layer("Ground", "1,1"), tile(0, "", shapes)))),
            (Lines{"hazard box 0,-0.5 2,0", "solid box 0,-1 2,-0.5"}));
}

TEST(Conventions, WithNothingMarkedALoneLayerOrTilesWithShapesAreSolid) {
  const std::string two = tile_layer("a", "1,2,0") + tile_layer("b", "0,0,1");
  EXPECT_EQ(first_row(tiled(tmx(tile_layer("a", "1,2") + tile_layer("b", "0,0"), tile(1, "ladder=true"))), 2),
            "SL");
  EXPECT_EQ(first_row(tiled(tmx(two, tile(0, "", square(0)))), 3), "S.S");
  EXPECT_THAT(refusal([&] { tiled(tmx(two)); }),
              HasSubstr(R"(select one in a rules file; the layers are "a", "b")"));
}

TEST(Conventions, ASurfaceComesFromTheObjectTheTileOrTheLayer) {
  const std::string layers =
      tile_layer("Ground", "1,2", "surface=grass") +
      object_layer("Walls", "<object gid='2' x='48' y='16'/>" + square(5, "gid='2'", "surface=wood"));
  EXPECT_EQ(shapes_of(tiled(tmx(layers, tile(1, "Surface=ice")))),
            (Lines{"solid box 0,-1 1,0 grass", "solid box 1,-1 2,0 ice", "solid box 3,-1 4,0 ice",
                   "solid box 5,0 6,1 wood"}));
}

TEST(Conventions, OnlyTheSurestClaimsAreSpawnPoints) {
  using Columns = std::vector<double>;
  const std::string vague =
      square(0, "name='Level start'") + square(1, "type='EnemySpawn'") + square(2, "name='TopLayer'");
  EXPECT_EQ(
      spawn_columns(object_layer("Spawns", square(7)) + object_layer("a", square(1, "type='EnemySpawn'"))),
      Columns{7});
  EXPECT_EQ(spawn_columns(object_layer("Spawns", square(7)) + object_layer("a", vague)), Columns{0});
  EXPECT_EQ(spawn_columns(object_layer("a", vague + square(3, "type='SpawnPoint'"))), Columns{3});
  EXPECT_EQ(spawn_columns(object_layer("a", square(3, "name='spawn'") + square(4, "name='hero_knight'"))),
            Columns{4});
  EXPECT_EQ(spawn_columns(object_layer("a", square(4, "name='player_pet'") + square(5, "name='Player 1'") +
                                                square(6, "", "is_player=true"))),
            (Columns{5, 6}));
  EXPECT_EQ(spawn_columns(object_layer("a", square(0, "type='floor' name='start'"))), Columns{});
  EXPECT_EQ(spawn_columns(object_layer("Items", square(0) + square(2, "name='start'"))), Columns{2});
  EXPECT_EQ(spawn_columns(object_layer("a", square(0, "name='PlayerGoal'") + square(1, "", "kind=spawn")) +
                          object_layer("Enemies", square(2, "name='spawn'"))),
            Columns{1});
  EXPECT_TRUE(tiled(tmx(tile_layer("Ground", "1,2"), tile(1, "player=true"))).level.spawns ==
              (std::vector<Point>{{1.5, -1}}));
}

TEST(Conventions, APathRefersToAPointOrALine) {
  const auto import = [](const std::string& properties, const std::string& target) {
    return tiled(tmx(object_layer("Platforms", square(1, "id='1'", properties) + target)));
  };
  EXPECT_EQ(shapes_of(import("path=2,speed=24", "<object id='2' x='16' y='48'/>")),
            Lines{"solid box 1,-1 2,0 path 0,0 0,-3 at 1.5"});
  EXPECT_EQ(shapes_of(import("route=loop",
                             "<object name='loop' x='99'><polygon points='0,0 16,0 16,16'/></object>")),
            Lines{"solid box 1,-1 2,0 path 0,0 1,0 1,-1 0,0 at 2"});
  EXPECT_TRUE(import("path=0", "").report.warnings.empty());
  EXPECT_THAT(import("path=9", "").report.warnings.at(0), HasSubstr("it stands still"));
  EXPECT_THAT(import("path=2,speed=fast", "<object id='2'/>").report.warnings.at(0),
              HasSubstr("`speed` is not a number"));
  EXPECT_THAT(refusal([&] { import("path=1", ""); }), HasSubstr("object 1: a reference cycle"));
  EXPECT_THAT(refusal([&] { import("path=2,speed=5000", "<object id='2'/>"); }),
              HasSubstr("over the limit of 300"));
}

TEST(Conventions, NamesThatPromiseMoreAreWarnedOf) {
  const auto warnings = [](const std::string& layer) { return tiled(tmx(layer)).report.warnings; };
  EXPECT_THAT(
      warnings(object_layer("slope_left", square(0, "id='1'") + square(1))),
      testing::ElementsAre(StartsWith("line 3, layer \"slope_left\", object 1: named as a slope, but it "
                                      "stays a box until a rule gives its `slope` (and 1 more)")));
  EXPECT_THAT(warnings(object_layer("Ground", square(0, "", "slope=left"))).at(0),
              HasSubstr("named as a slope"));
  EXPECT_THAT(warnings(object_layer("Moving platforms", square(0))).at(0), HasSubstr("named as moving"));
}

TEST(Rules, TheFirstVersionStillReads) {
  const Level level = load_level(sample_map("cave.tmx"), {sample_map("rules_v1.toml")});
  EXPECT_THAT(shapes_of(level),
              testing::IsSupersetOf({"hazard box 9,-5 10,-4", "solid polygon 10,-5 11,-5 11,-4.5 ice",
                                     "one_way box 1,-2 2,0 undroppable path 0,0 0,1 at 0.5"}));
  EXPECT_TRUE(level.spawns == (std::vector<Point>{{2, -5}, {8.5, -5}}));
}

TEST(Rules, EachSelectorNarrowsAndEachListWidens) {
  const std::string layers = "<group name='Level 1'>" + tile_layer("Main", "1,2,3", "zone=cold") +
                             "</group>" +
                             object_layer("Props", square(3, "type='Crate' name='big' id='7'") +
                                                       square(4, "type='Crate'", "weight=9,fixed=false"));
  const Files cases{{"layer = 'main'", "HHH.."},
                    {"layer = 'Level*'", "HHH.."},
                    {"layer = 'Level 1/Main'", "HHH.."},
                    {"layer = '*'", "HHHHH"},
                    {"layer = ['x?', 'P*p*']", "...HH"},
                    {"class = 'crate'", "...HH"},
                    {"class = 'Crate'\nname = 'big'", "...H."},
                    {"tile = [0, 2]", "H.H.."},
                    {"tileset = 'set'", "HHH.."},
                    {"tileset = 'other'\ntile = 0", "....."},
                    {"property = 'ouch'", ".H..."},
                    {"property = 'weight = 9'", "....H"},
                    {"property = 'weight=8'", "....."},
                    {"property = 'fixed'", "....."},
                    {"property = 'zone=COLD'", "HHH.."},
                    {"thing = 'tile'", "HHH.."},
                    {"id = [9, 7]", "...H."},
                    {"layer_number = 2", "...HH"},
                    {"layer = 'Main'\nnumber = [3, 1]", "H.H.."}};
  for (const auto& [selector, row] : cases) {
    const std::string rules = "[[rule]]\nlayer = 'x'\nkind = 'solid'\n[[rule]]\nkind = 'hazard'\n" + selector;
    EXPECT_EQ(first_row(tiled(tmx(layers + far_floor(), tile(1, "ouch=true")), {rules}), 5), row) << selector;
  }
}

TEST(Rules, TheFirstToGiveAFieldDecidesItAndTheDefaultsFillIn) {
  const std::string map = tmx(tile_layer("Ground", "1,2,3"), tile(2, "ladder=true"));
  const std::string rules =
      "[[rule]]\ntile = 0\nkind = 'ignore'\n[[rule]]\ntile = 1\nsurface = 'ice'\ncollision_layer = "
      "3\n[[rule]]\nlayer = 'Ground'\nsurface = 'wood'\n[[rule]]\nname = 'gone'\nkind = 'solid'\n";
  const importers::Imported imported = tiled(map, {rules});
  EXPECT_EQ(shapes_of(imported), (Lines{"ladder box 2,-1 3,0 wood", "solid box 1,-1 2,0 ice layer 3"}));
  EXPECT_EQ(imported.report.findings.at(1).reason, R"(rule 2 (line 4), the layer's name "Ground")");
  EXPECT_THAT(imported.report.warnings, testing::ElementsAre(StartsWith("rule 4 (line 11) matches nothing")));
  EXPECT_EQ(first_row(tiled(map, {"defaults = false\n[[rule]]\ntile = 1\nkind = 'solid'"}), 3), ".S.");
}

TEST(Rules, ASlopeCutsACellOrARectangleAndFollowsFlips) {
  const auto shape = [](const std::string& slope, const std::string& layer) {
    return shapes_of(tiled(tmx(layer), {"[[rule]]\nlayer = 'a'\nslope = " + slope})).at(0);
  };
  const Files cases{{"'rising'", "0,-1 1,-1 1,0"},        {"'falling'", "0,-1 0,0 1,-1"},
                    {"'ceiling_rising'", "0,-1 0,0 1,0"}, {"'ceiling_falling'", "0,0 1,-1 1,0"},
                    {"[0.5, 1]", "0,-1 0,-0.5 1,-1 1,0"}, {"[-0.5, 0]", "0,-0.5 0,0 1,0"}};
  for (const auto& [slope, corners] : cases) {
    EXPECT_EQ(shape(slope, tile_layer("a", "1")), "solid polygon " + corners);
    EXPECT_EQ(shape(slope, object_layer("a", square(0))), "solid polygon " + corners);
  }
  EXPECT_EQ(shape("'rising'", tile_layer("a", "2147483649")), "solid polygon " + cases.at("'falling'"));
}

TEST(Rules, SetTheScaleTheSpawnAndPaths) {
  const std::string map =
      tmx(tile_layer("Raft", "1,1") +
          object_layer("a", square(4, "name='Player'") + square(6, "type='Lift'", "goes=9") +
                                "<object id='9' x='96' y='-16'/>"));
  const importers::Imported imported =
      tiled(map, {"pixels_per_metre = 8\nspawn = [8, 0]\n[[rule]]\nlayer = 'Raft'\npath = [32, 0]\nspeed = "
                  "8\n[[rule]]\nclass = 'Lift'\nkind = 'one_way'\npath = 'goes'"});
  EXPECT_EQ(shapes_of(imported),
            (Lines{"one_way box 12,-2 14,0 path 0,0 0,2 at 2", "solid box 0,-2 4,0 path 0,0 4,0 at 1"}));
  EXPECT_TRUE(imported.level.spawns == (std::vector<Point>{{1, 0}}));
  EXPECT_EQ(imported.level.markers.at(0).name, "Player");
  EXPECT_TRUE(tiled(map, {"[[rule]]\nclass = 'Lift'\nkind = 'spawn'"}).level.spawns ==
              (std::vector<Point>{{6.5, -1}}));
  EXPECT_EQ(
      tiled(tmx(tile_layer("Coins", "1,1") + far_floor()), {"[[rule]]\nlayer = 'Coins'\nkind = 'marker'"})
          .level.markers.at(1)
          .min.x,
      1);
}

TEST(Rules, MistakesAreRefusedWithTheirPlace) {
  const std::vector<BadText> cases{
      {"version = 2", "needs a newer Foothold"},
      {"pixels_per_meter = 8",
       R"(rules: line 1, pixels_per_meter: unknown key; did you mean "pixels_per_metre"?)"},
      {"pixels_per_metre = 0", "expected a number from 0.01"},
      {"spawn = [nan, 0]", "too far"},
      {"spawn = [999999, 0]", "rules: line 1, spawn: the pixel"},
      {"[[rule]]\nkind = 'solid'", "selects nothing"},
      {"[[rule]]\nlayer = 'a'", "gives nothing"},
      {"[[rule]]\nlayer = []\nkind = 'solid'", "an empty list"},
      {"[[rule]]\nproperty = ''\nkind = 'solid'", "expected a name"},
      {"[[rule]]\nlayer = 'a'\nkind = 'oneway'",
       R"(line 3, rule[0].kind: unknown value "oneway"; did you mean "one_way"?)"},
      {"[[rule]]\nlayer = 'a'\nslope = [-1, 1]", "both sides"},
      {repeated("[[rule]]\ntile = 1\nkind = 'solid'\n", 1'001), "more than the limit of 1000 rules"}};
  for (const BadText& bad : cases)
    EXPECT_THAT(refusal([&] { tiled(tmx(tile_layer("a", "1")), {bad.text}); }), HasSubstr(bad.message));
}

}  // namespace
}  // namespace foothold::test
