// Runs the real `foothold level`, and the other commands on maps.
#include <sys/wait.h>

#include "foothold/files.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

using ::testing::Not;

class LevelCommand : public ::testing::Test {
 protected:
  LevelCommand() {
    std::filesystem::copy(sample_map(""), folder_.path(), std::filesystem::copy_options::recursive);
  }

  int run(const std::string& arguments) {
    const std::string command = "cd '" + folder_.path().string() + "' && '" FOOTHOLD_BIN_DIR "/foothold' " +
                                arguments + " >out 2>errors";
    const int status = std::system(command.c_str());
    output_ = contents("out");
    errors_ = contents("errors");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] std::string contents(const char* name) const { return file_contents(folder_.path() / name); }

  ScratchFolder folder_;
  std::string output_;
  std::string errors_;
};

TEST_F(LevelCommand, CheckSaysWhatBecameOfEverythingAndWhy) {
  ASSERT_EQ(run("level check cave.tmx --rules rules_v1.toml"), 0) << errors_;
  EXPECT_THAT(output_, StartsWith("cave.tmx: Tiled map, 16 pixels to a metre\nlayer \"Sky\"\n  ignored"));
  EXPECT_THAT(output_, HasSubstr("  25 tiles (0, 1) -> solid: the layer's name \"Ground\"\n"));
  EXPECT_THAT(output_, HasSubstr("  1 tile (4) -> hazard: rule 1 (line 6)\n"));
  EXPECT_THAT(output_, Not(HasSubstr("warning")));
  ASSERT_EQ(run("level check tower.ldtk --level-name Roof --json"), 0) << errors_;
  EXPECT_THAT(output_,
              HasSubstr(R"("source": "LDtk level \"Roof\"", "pixels_per_metre": 8, "shapes": {"solid": 2,)"));
  EXPECT_THAT(output_, HasSubstr(R"("count": 1, "examples": ["3"], "became": "ignored")"));
  EXPECT_THAT(output_, HasSubstr(R"("warnings": ["there is no spawn point)"));
  ASSERT_EQ(run("level check marsh/maps/marsh.tmx --json"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"("source": "Tiled map",)"));
  EXPECT_THAT(output_, HasSubstr(R"("warnings": [], "project": "marsh/marsh.tiled-project"})"));
}

TEST_F(LevelCommand, CheckWarnsOfWhatWouldKeepPlayersOut) {
  folder_.write("rules",
                "spawn = [[32, 80], [8, 48], [400, 0], [152, 48]]\n[[rule]]\ntile = 4\nkind = "
                "'hazard'\n[[rule]]\ntile = 0\nsurface = 'mud'");
  ASSERT_EQ(run("level check cave.tmx --rules rules"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr("(0.5, -3) m is blocked"));
  EXPECT_THAT(output_, HasSubstr("(25, 0) m is over nothing"));
  EXPECT_THAT(output_, HasSubstr("(9.5, -3) m is in or over a hazard"));
  EXPECT_THAT(output_, HasSubstr("the surface \"mud\" is unknown"));
  EXPECT_THAT(output_, Not(HasSubstr("(2, -5)")));

  EXPECT_EQ(run("netsim --level cave.tmx --rules rules"), 2);
  EXPECT_THAT(errors_, HasSubstr(R"(cave.tmx: line 5, layer "Ground": unknown surface "mud")"));
  folder_.write("config", "[surfaces.mud]");
  EXPECT_EQ(run("netsim --level cave.tmx --rules rules --config config"), 2);
  EXPECT_THAT(errors_, HasSubstr("rules: line 1, spawn: the spawn point (0.5, -3) is blocked"));
}

TEST_F(LevelCommand, AConvertedLevelReadsBackTheSame) {
  folder_.write("odd.tmx",
                tmx(tile_layer("a", "1") + object_layer("b", "<object name='\"\\&#10;' x='0.1'/>")));
  for (const std::string& name :
       Lines{"cave.tmx", "cave.tmj", "tower.ldtk", "odd.tmx", sample("level_v1.json")}) {
    ASSERT_EQ(run("level convert '" + name + "' -o level.json"), 0) << errors_;
    const Level map = load_level(folder_.path() / name);
    const Level file = load_level(folder_.path() / "level.json");
    EXPECT_EQ(shapes_of(file), shapes_of(map));
    EXPECT_TRUE(file.spawns == map.spawns);
    EXPECT_TRUE(std::equal(file.markers.begin(), file.markers.end(), map.markers.begin(), map.markers.end(),
                           [](const Marker& a, const Marker& b) {
                             return a.name == b.name && a.min == b.min && a.max == b.max &&
                                    a.properties == b.properties;
                           }))
        << name;
  }
}

TEST_F(LevelCommand, RulesWritesAFileThatGivesTheSameLevel) {
  for (const std::string& map :
       Lines{"cave.tmx", "cave.tmj", "tower.ldtk --level-name '*'", "marsh/maps/marsh.tmx"}) {
    const std::string given = map == "cave.tmx" ? " --rules rules_v1.toml" : "";
    ASSERT_EQ(run(std::string("level convert -o before ").append(map).append(given)), 0) << errors_;
    ASSERT_EQ(run(std::string("level rules -o all.toml ").append(map).append(given)), 0) << errors_;
    ASSERT_EQ(run("level convert -o after --rules all.toml " + map), 0) << errors_;
    EXPECT_THAT(errors_, Not(HasSubstr("rule")));
    EXPECT_EQ(contents("after"), contents("before")) << map;
  }
  EXPECT_EQ(run("level rules cave.tmx --rules rules_v1.toml -o ./rules_v1.toml"), 2);
  EXPECT_EQ(contents("rules_v1.toml"), file_contents(sample_map("rules_v1.toml")));
  EXPECT_EQ(run("level rules before -o all.toml"), 2);
  EXPECT_THAT(errors_, HasSubstr("a level file needs no rules"));
}

TEST_F(LevelCommand, CratesAndTriggersAreCheckedConvertedDrawnAndPlayed) {
  folder_.write("contact.toml", "contact.enabled = true");
  ASSERT_EQ(run("level check vault.tmx --config contact.toml"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"(1 object ("Crate") -> crate, 2 pushers: the class "Crate")"));
  EXPECT_THAT(output_, HasSubstr(R"(-> one_way, moving while "@ridden")"));
  EXPECT_THAT(output_, testing::EndsWith("2 markers, 1 crate, 5 triggers\n"));
  ASSERT_EQ(run("level draw vault.tmx --config contact.toml -o -"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"(<polygon points="96,192 120,192 120,168 96,168 "/>)"));
  EXPECT_THAT(output_, HasSubstr(">off while Plate<"));

  ASSERT_EQ(run("level convert vault.tmx --config contact.toml -o level.json"), 0) << errors_;
  ASSERT_EQ(run("level check level.json --json"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr("to play, set contact.enabled = true"));
  EXPECT_THAT(output_, HasSubstr(R"("objects": 1, "triggers": 5})"));
  EXPECT_EQ(run("netsim --level level.json"), 2);
  EXPECT_THAT(errors_, HasSubstr("contact.enabled"));

  folder_.write("scenario", R"({"level": "vault.tmx", "config": "contact.toml", "ticks": 1, "players": []})");
  ASSERT_EQ(run("sim scenario"), 0) << errors_;
  EXPECT_THAT(output_, StartsWith(R"({"tick":0,"object":0,"kind":"crate","x":3.500000,"y":-5.000000,)"));
}

TEST_F(LevelCommand, WaterZonesAndBeltsAreCheckedDrawnAndPlayed) {
  folder_.write("belt.toml", "[surfaces.belt]\nbelt = 3");
  ASSERT_EQ(run("level check lagoon.tmx --rules terrain_v1.toml --config belt.toml"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"(8 tiles (2, 3) -> water: the layer's name "Water")"));
  EXPECT_THAT(output_, HasSubstr("-> zone, wind [8, -96], gravity 0.5: rule 1"));
  EXPECT_THAT(output_, HasSubstr("0 hazard, 1 water, 2 zone, 1 moving)"));
  ASSERT_EQ(run("level draw lagoon.tmx --rules terrain_v1.toml -o -"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"(<g id="water")"));
  EXPECT_THAT(output_, HasSubstr(">wind 0.5, 6; gravity 0.5<"));
  ASSERT_EQ(run("level draw lagoon.tmx -o -"), 0) << errors_;
  EXPECT_THAT(output_, Not(HasSubstr("water")));

  folder_.write("scenario", R"({"level": "lagoon.tmx", "rules": "terrain_v1.toml", "config": "belt.toml",
                                "ticks": 120, "players": [{}]})");
  ASSERT_EQ(run("sim scenario"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"({"type":"entered_water"})")) << "the belt carries it into the pool";
  EXPECT_THAT(output_, HasSubstr(R"("mode":"swim","facing":"right","in_water":true,)"));
}

TEST_F(LevelCommand, AHeapOfShapesIsWarnedOfAndStillLoads) {
  folder_.write("heap.json", R"({"spawns": [[0, 0]], "shapes": [)" +
                                 repeated(R"({"kind": "solid", "box": [9, 0, 10, 1]},)", 1'500) +
                                 R"({"kind": "solid", "box": [-5, -1, 5, 0]}]})");
  const auto warning = HasSubstr("warning: 1500 shapes lie in the square metre from (9, 0) to (10, 1)");
  ASSERT_EQ(run("level check heap.json"), 0) << errors_;
  EXPECT_THAT(output_, warning);
  ASSERT_EQ(run("netsim --level heap.json --players 1 --seconds 1"), 0) << errors_;
  EXPECT_THAT(errors_, warning);
  folder_.write("scenario", R"({"level": "heap.json", "ticks": 1, "players": [{}]})");
  ASSERT_EQ(run("sim scenario"), 0) << errors_;
  EXPECT_THAT(errors_, warning);
  EXPECT_THAT(output_, HasSubstr(R"("ground":1500,)"));
}

TEST_F(LevelCommand, ARefusalLeavesFilesAsTheyWere) {
  folder_.write("level.json", "old");
  std::filesystem::remove(folder_.path() / "rocks.tsx");
  for (const char* command : {"level convert cave.tmx -o level.json", "level draw cave.tmx -o level.json"}) {
    EXPECT_EQ(run(command), 2);
    EXPECT_EQ(errors_, "foothold: cave.tmx: line 3, tileset.source: rocks.tsx: no such file\n");
    EXPECT_EQ(contents("level.json"), "old");
  }
  EXPECT_EQ(run("level convert tower.ldtk -o ./tower.ldtk"), 2);
  EXPECT_EQ(contents("tower.ldtk"), file_contents(sample_map("tower.ldtk")));
  EXPECT_EQ(run("level convert tower.ldtk -o gone/level.json"), 2);
  EXPECT_EQ(run("level convert tower.ldtk -o /dev/full"), 1);
  EXPECT_EQ(run("level check '" + sample("level_v1.json") + "' --rules rules_v1.toml"), 2);
}

TEST_F(LevelCommand, NamesStayTextInTheDrawing) {
  folder_.write("map", tmx(tile_layer("a", "1,1") +
                           object_layer("b", "<object name='&lt;script>&amp;&#1;&#xFFFF;é'/>")));
  ASSERT_EQ(run("level draw map -o -"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(">&lt;script&gt;&amp;\\x01\xEF\xBF\xBDé</text>"));
  EXPECT_THAT(output_, HasSubstr(R"(<polygon points="24,96 72,96 72,72 24,72 "/>)"));
  EXPECT_THAT(errors_, HasSubstr("warning: there is no spawn point"));
}

TEST_F(LevelCommand, BotsAndScenariosPlayMaps) {
  for (const char* level : {"cave.tmx --rules rules_v1.toml", "tower.ldtk --level-name '*'"}) {
    ASSERT_EQ(run(std::string("netsim --players 3 --seconds 10 --rtt 100 --json --level ") + level), 0)
        << errors_;
    EXPECT_THAT(output_, HasSubstr(R"("connected": 3,)"));
    EXPECT_THAT(output_, HasSubstr(R"("desyncs": 0,)"));
  }
  folder_.write("idle", "[[rule]]\nname = 'gone'\nkind = 'solid'");
  ASSERT_EQ(run("netsim --players 1 --seconds 1 --level cave.tmx --rules idle"), 0) << errors_;
  EXPECT_THAT(errors_, StartsWith("cave.tmx: warning: rule 1 (line 1) matches nothing"));
  folder_.write("rules", "spawn = [4, -8]\n[[rule]]\ntile = 1\nsurface = 'wood'");
  folder_.write(
      "scenario",
      R"({"level": "tower.ldtk", "level_name": "Roof", "rules": "rules", "ticks": 30, "players": [{}]})");
  ASSERT_EQ(run("sim scenario"), 0) << errors_;
  EXPECT_THAT(output_, HasSubstr(R"("wood")"));
}

}  // namespace
}  // namespace foothold::test
