#include "foothold/files.hpp"
#include "tests/formats/message.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

std::string tower() { return file_contents(sample_map("tower.ldtk")); }

std::string grid(const std::string& name, const std::string& cells, const std::string& more = "") {
  return R"({"__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 2, "__cHei": 1, "__identifier": ")" +
         name + R"(", "intGridCsv": [)" + cells + "]" + more + "}";
}

std::string level(const std::string& name, const std::string& layers, const std::string& more = "") {
  return R"({"pxWid": 16, "pxHei": 8, "identifier": ")" + name + R"(", "layerInstances": [)" + layers + "]" +
         more + "}";
}

// With the sample's definitions.
std::string project(const std::string& contents) {
  return tower().substr(0, tower().find(R"("levels")")) + contents + "}";
}

std::string one_level(const std::string& layers) {
  return project(R"("levels": [)" + level("A", layers) + "]");
}

TEST(Ldtk, TheFirstLevelIsReadByTheNamesOfItsValuesAndEntities) {
  const Level yard = load_level(sample_map("tower.ldtk"));
  EXPECT_EQ(shapes_of(yard),
            (Lines{"hazard box 2,-3 3,-2", "ladder box 3,-2 4,0",
                   "one_way box 1,-0.25 2,0 path 0,0 1,0 1,1 at 1.5", "one_way box 1,-2 2,-1",
                   "solid box 0,-3 1,-2", "solid box 1,-3 2,-2 ice", "solid box 3,-3 4,-2"}));
  EXPECT_TRUE(yard.spawns == (std::vector<Point>{{0.5, -2}}));
  ASSERT_EQ(yard.markers.size(), 1U);
  const Marker& chest = yard.markers[0];
  EXPECT_TRUE((chest.name == "Chest" && chest.min == Point{2, -2} && chest.max == Point{3, -1}));
  EXPECT_EQ(chest.properties, (Files{{"class", "Chest"},
                                     {"exit", "3.5,-1.5"},
                                     {"id", "b"},
                                     {"items[0]", "Key"},
                                     {"items[1]", "Map"},
                                     {"layer", "Actors"},
                                     {"opens", "a"},
                                     {"tags[0]", "loot"}}));
}

TEST(Ldtk, AnExternalLevelHasItsOwnOriginAndTilesHaveTagsAndCustomData) {
  EXPECT_EQ(shapes_of(load_level(sample_map("tower.ldtk"), {.level_name = "roof"})),
            (Lines{"solid box 0,-1 1,0", "solid polygon 1,-1 1,0 2,-1 grass"}));
}

TEST(Ldtk, AWholeWorldIsJoinedAndMergesAcrossItsLevels) {
  EXPECT_THAT(shapes_of(load_level(sample_map("tower.ldtk"), {.level_name = "*"})),
              testing::IsSupersetOf({"solid box 3,-3 5,-2", "solid polygon 5,-3 5,-2 6,-3 grass"}));
}

TEST(Ldtk, EachWorldHasItsOwnLayout) {
  const std::string levels = level("A", grid("g", "1,1")) + "," + level("B", grid("g", "1,0")) + "," +
                             level("Cellar", grid("g", "1,1"), R"(, "worldDepth": -1)");
  const std::string worlds = replaced(
      project(
          R"("levels": [], "worlds": [{"identifier": "Wide", "worldLayout": "LinearHorizontal", "levels": [)" +
          levels + R"(]}, {"identifier": "Deep", "worldLayout": "LinearVertical", "levels": [)" + levels +
          "]}]"),
      R"("worlds": [],)", "");
  const auto named = [&](const char* name) { return ldtk(worlds, {.level_name = name}); };
  EXPECT_EQ(shapes_of(named("")), Lines{"solid box 0,-1 2,0"});
  EXPECT_EQ(shapes_of(named("*")), Lines{"solid box 0,-1 3,0"});
  EXPECT_EQ(shapes_of(named("deep/*")), (Lines{"solid box 0,-1 2,0", "solid box 0,-2 1,-1"}));
  EXPECT_EQ(shapes_of(named("Deep/B")), Lines{"solid box 0,-1 1,0"});
  EXPECT_THAT(named("*").report.warnings.at(0), HasSubstr("another depth"));
  EXPECT_THAT(refusal([&] { named("B"); }), HasSubstr("give one as World/Level"));
  EXPECT_THAT(refusal([&] { named("C"); }),
              HasSubstr(R"(no level is named "C"; there are "Wide/A", "Wide/B")"));
}

TEST(Ldtk, ALayerHasItsOwnGridAndOffset) {
  const std::string fine = replaced(grid("g", "1,0", R"(, "__pxTotalOffsetX": 8, "__pxTotalOffsetY": -4)"),
                                    R"("__gridSize": 8)", R"("__gridSize": 4)");
  EXPECT_EQ(shapes_of(ldtk(one_level(fine + "," + grid("h", "0,0")))), Lines{"solid box 1,0 1.5,0.5"});
  EXPECT_EQ(ldtk(one_level(fine)).report.pixels_per_metre, 4);
  const std::string moved =
      replaced(tower(), R"("__type": "Entities",)", R"("__type": "Entities", "__pxTotalOffsetY": -8,)");
  EXPECT_EQ(ldtk(moved).level.spawns.at(0).y, -1);
}

TEST(Ldtk, AnOldIntGridListsItsCellsAndCountsFromZero) {
  const std::string old =
      replaced(grid("g", R"({"coordId": 1, "v": 1}, {"coordId": 0, "v": 0})"), "intGridCsv", "intGrid");
  EXPECT_EQ(first_row(ldtk(one_level(old)), 2), "SL");
  EXPECT_THAT(refusal([&] { ldtk(one_level(replaced(old, R"("coordId": 1)", R"("coordId": 2)"))); }),
              HasSubstr("cell 2 is outside the layer"));
}

TEST(Ldtk, AnOldEntityHasTheSizeAndPivotOfItsDefinition) {
  const std::string old =
      R"({"defaultGridSize": 8, "defs": {"layers": [{"uid": 1}],
    "entities": [{"uid": 2, "width": 8, "height": 16, "pivotX": 0.5, "pivotY": 1}]}, "levels": [)" +
      level("A", grid("g", "1,1") + R"(, {"__type": "Entities", "__identifier": "e", "__gridSize": 8,
        "entityInstances": [{"__identifier": "Player", "defUid": 2, "px": [4, 0]}]})") +
      "]}";
  EXPECT_TRUE(ldtk(old).level.spawns == (std::vector<Point>{{0.5, 0}}));
}

TEST(Ldtk, APathStartsAtTheCentreAlongASideThatCanBeResized) {
  const auto offset = [](const std::string& resizable, const std::string& place) {
    const std::string lift =
        R"({"__type": "Entities", "__identifier": "e", "__gridSize": 8, "entityInstances": [
      {"__identifier": "Wall", "defUid": 7, "width": 24, "height": 40, )" +
        place + R"(,
       "fieldInstances": [{"__identifier": "path", "__value": [{"cx": 5, "cy": 5}]}]}]})";
    const std::string map = replaced(one_level(lift), R"("uid": 7,)", R"("uid": 7, )" + resizable);
    return ldtk(map).level.shapes.at(0).path.value_or(Path{}).offsets.at(1);
  };
  const std::string by_corner = R"("px": [8, 8], "__grid": [1, 1], "__pivot": [0, 0])";
  const std::string by_foot = R"("px": [20, 48], "__grid": [2, 5], "__pivot": [0.5, 1])";
  const std::string both = R"("resizableX": true, "resizableY": true,)";
  EXPECT_TRUE((offset("", by_corner) == Point{4, -4}));
  EXPECT_TRUE((offset(R"("resizableX": true, "resizableY": false,)", by_corner) == Point{3, -4}));
  EXPECT_TRUE((offset(both, by_corner) == Point{3, -2}));
  EXPECT_TRUE((offset(both, by_foot) == Point{3, -2}));
}

TEST(Ldtk, ATileOfAnotherSizeThanItsCellHangsByTheLayersPivot) {
  const auto box = [](const std::string& pivot, const std::string& size, const std::string& flips) {
    const std::string tiles =
        R"({"__type": "Tiles", "__identifier": "Ground", "layerDefUid": 1, "__gridSize": 8,
      "__tilesetDefUid": 9, "gridTiles": [{"px": [16, 16], "t": 0, "f": )" +
        flips + "}]}";
    const std::string map = replaced(one_level(tiles), R"("tileGridSize": 8)", R"("tileGridSize": )" + size);
    return shapes_of(ldtk(replaced(map, R"("identifier": "Logic",)", pivot))).at(0);
  };
  const std::string foot = R"("tilePivotX": 0.5, "tilePivotY": 1,)";
  EXPECT_EQ(box("", "16", "0"), "solid box 2,-4 4,-2");
  EXPECT_EQ(box("", "16", "1"), "solid box 1,-4 3,-2");
  EXPECT_EQ(box(foot, "16", "0"), "solid box 1.5,-3 3.5,-1");
  EXPECT_EQ(box(foot, "4", "0"), "solid box 2.25,-3 2.75,-2.5");
  EXPECT_EQ(box(foot, "8", "3"), "solid box 2,-3 3,-2");
}

TEST(Ldtk, UnnamedValuesAreSolidUnlessSomethingElseSaysWhatIs) {
  const std::string tagged = R"(, "__tilesetDefUid": 9, "autoLayerTiles": [{"px": [8, 0], "t": 1}])";
  EXPECT_EQ(ldtk(one_level(grid("g", "1,9"))).report.findings.at(0).reason, "any other IntGrid value");
  EXPECT_EQ(first_row(ldtk(one_level(grid("g", "1,1", tagged))), 2), ".S");
  EXPECT_EQ(first_row(ldtk(one_level(grid("Collisions", "1,0") + "," + grid("Music", "0,1"))), 2), "S.");
  EXPECT_EQ(first_row(ldtk(one_level(grid("g", "1,0") + "," + grid("Background", "0,1"))), 2), "S.");
}

TEST(Ldtk, RulesSelectByValueAndTagButALayersRuleSparesItsPicture) {
  const std::string map = one_level(grid(
      "g", "1,3",
      R"(, "__tilesetDefUid": 9, "autoLayerTiles": [{"px": [16, 0], "t": 0}, {"px": [24, 0], "t": 1}])"));
  const auto row = [&](const std::string& rule) { return first_row(ldtk(map, {"[[rule]]\n" + rule}), 4); };
  EXPECT_EQ(row("value = 1\nkind = 'hazard'"), "H..S");
  EXPECT_EQ(row("value = [1, 'ICE']\nkind = 'ladder'"), "LL.S");
  EXPECT_EQ(row("tag = 'solid'\nkind = 'one_way'"), "...O");
  EXPECT_EQ(row("tile = 0\nkind = 'hazard'"), "..HS");
  EXPECT_EQ(row("layer = 'g'\nkind = 'one_way'"), "OO.S");
}

TEST(Ldtk, BadProjectsAreRefusedWithTheirCause) {
  const std::string external =
      project(R"("levels": [{"identifier": "A", "externalRelPath": "levels\\a.ldtkl"}])");
  const std::vector<BadText> cases{
      {one_level(grid("g", "1")), R"(intGridCsv: the layer "g" holds 1 cells, and its size is 2)"},
      {one_level(grid("g", "1,-1")), "intGridCsv[1]: expected a whole number"},
      {one_level(grid("g", "1,1", R"(, "__tilesetDefUid": 4, "autoLayerTiles": [{"px": [0, 0], "t": 1}])")),
       "no such tileset"},
      {one_level(replaced(grid("g", "1,1"), "IntGrid", "Voxels")), "unknown value"},
      {one_level(grid("g", "0,0")), "nothing is marked solid"},
      {project(R"("levels": [])"), "no level"},
      {tower().substr(0, 900), "not valid JSON"},
      {level("A", ""), "give its LDtk project"},
      {external, "maps/levels/a.ldtkl: no such file"}};
  for (const BadText& bad : cases) EXPECT_THAT(refusal([&] { ldtk(bad.text); }), HasMessage(bad.message));
  const Files loop{{"maps/levels/a.ldtkl", R"({"externalRelPath": "a.ldtkl"})"}};
  EXPECT_THAT(refusal([&] { ldtk(external, {.files = loop}); }), HasSubstr("a reference cycle"));
}

}  // namespace
}  // namespace foothold::test
