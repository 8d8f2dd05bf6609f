// Warnings of what is doubtful, and the rules file that says what a map became.
#include <random>
#include <sstream>

#include "shared/content/formats/level_writer.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::Not;
using Import = importers::Imported (*)(const std::string&, const Options&);

std::string ground() { return tile_layer("Ground", "0;1"); }
std::string on_ground(const std::string& layer, const std::string& objects) {
  return tmx(ground() + object_layer(layer, objects));
}
std::string classed(int id, const std::string& name) {
  return "<tile id='" + std::to_string(id) + "' type='" + name + "'/>";
}

struct DoubtCase {
  std::string map;
  const char* warning;
  const char* before;  ///< As `first_row` gives it.
  const char* after;
};

std::vector<DoubtCase> doubt_cases() {
  const std::string shaped = tile(0, "", square(0));
  return {
      {on_ground("a", square(0, "type='Buzzsaw'") + square(1, "type='Gem'")),
       R"("Buzzsaw" sounds dangerous, but it became a marker)", "..", "H."},
      {on_ground("a", square(0, "type='Saw'") + square(1, "type='Saw'", "deadly=false")), "sounds dangerous",
       "..", "H."},
      {on_ground("Acid pools", square(0) + square(1)), "the layer's name sounds dangerous", "..", "HH"},
      {on_ground("a", square(0, "", "damage=5") + square(1, "", "damage=0")), R"("damage" sounds dangerous)",
       "..", "H."},
      {on_ground("a", "<object type='Spikes' x='8' y='8'/>"), "a point stays a marker", ".", "."},
      {tmx(tile_layer("Ground", "1,2"), tile(1, "hurts=true")),
       "tile 1: the property \"hurts\" sounds dangerous, but it became solid", "SS", "SH"},
      {tmx(ground() + tile_layer("Thorns", "1")), "sounds dangerous, but it was left out", ".", "H"},
      {tmx(ground() + tile_layer("Collision_cave", "1")), "sounds solid", ".", "S"},
      {on_ground("a", square(0, "type='PlatformSmall'")), "sounds solid", ".", "O"},
      {on_ground("a", square(0, "type='Platform'", "oneway=false")), "sounds solid", ".", "S"},
      {tmx(tile_layer("a", "1,2"), tile(1, "tile-category=platform")), "solid or one-way", "SS", "SO"},
      {on_ground("a", square(0, "name='rope'")), "sounds like a ladder", ".", "L"},
      {on_ground("Collision", square(0) + square(1, "type='Girdle'")), R"(but "Girdle" became a marker)",
       "S.", "SS"},
      {tmx(tile_layer("Ground", "1,1,2"), tile(1, "solid=true")), "what is not marked was left out", "..S",
       "SSS"},
      {tmx(tile_layer("Ground", "0;2") + tile_layer("a", "1"), shaped), "has collision shapes", ".", "S"},
      {tmx(tile_layer("Ground", "1,2"), tile(1, "lib_pass_through=true")), "sounds one-way", "SS", "SO"},
      {tmx(tile_layer("Ground", "1,2"), classed(1, "Water")), "nothing to stand on", "SS", "S."},
      {tmx(ground() + tile_layer("Far parallax", "1"), tile(0, "solid=true")), "sounds like scenery", "S",
       "."},
      {tmx(tile_layer("Background", "1")), "If that is right", "S", "S"},
      {tmx(ground() + tile_layer("Platforms", "1")), "solid or one-way, and it became solid", "S", "O"},
      {tmx(ground() + tile_layer("Platforms", "1") + object_layer("a", square(1, "", "platform=true"))),
       "solid or one-way", "SO", "OO"},
      {on_ground("a", square(0, "type='platform'")), "solid or one-way, and it became one-way", "O", "S"},
      {tmx(ground() + tile_layer("Floating blocks", "1")), "solid or one-way", "O", "S"},
      {on_ground("a", square(0, "name='SpiderSpawn'")), "may be an enemy's", ".", "."},
      {on_ground("Monsters", square(0, "name='spawn'")), "may be an enemy's", ".", "."},
      {on_ground("a", square(0, "type='Spawn'", "enemy=orc")), "may be an enemy's", ".", "."},
      {on_ground("Ramps", square(0)), "named as a slope", "S", "."},
      {on_ground("Moving walls", square(0)), "named as moving", "S", "S"},
      {on_ground("Walls", square(0, "", "fx:surface=mud")), "no built-in surface", "S", "S"},
      // The floor of these is solid only because nothing else is, and must stay.
      {tmx(tile_layer("a", "1") + object_layer("b", square(1, "type='Crate'"))), "sounds solid", "S.", "SS"},
      {tmx(tile_layer("a", "1,2") + tile_layer("b", "3"), shaped + tile(1, "lib:isSlope=true")),
       "like a slope", "S.", "S."}};
}

TEST(Doubts, EachIsToldWithARuleThatSettlesIt) {
  for (const DoubtCase& test : doubt_cases()) {
    SCOPED_TRACE(test.map);
    const int columns = static_cast<int>(std::string_view(test.before).size());
    const importers::Imported before = tiled(test.map);
    EXPECT_EQ(first_row(before, columns), test.before);
    EXPECT_THAT(before.report.warnings, testing::ElementsAre(HasSubstr(test.warning)));
    if (before.report.warnings.empty()) continue;
    const importers::Imported after = tiled(test.map, {rule_in(before.report.warnings[0])});
    EXPECT_EQ(first_row(after, columns), test.after);
    EXPECT_THAT(after.report.warnings, IsEmpty());
    EXPECT_THAT(after.level.spawns, IsEmpty());
  }
}

TEST(Doubts, APlainMapHasNone) {
  const std::string thin = "<object type='platform' width='64' height='4'/>";
  for (const std::string& map :
       {on_ground("a", square(0, "type='WallTorch'") + square(1, "type='LavaSound'") +
                           square(2, "type='Seesaw'") + square(3, "type='Skill'") +
                           square(4, "type='TrapDoor'") + square(5, "type='CameraWall'")),
        on_ground("a", square(0, "type='Orc'", "damage=3") + square(1, "type='Wall'", "solid=false") + thin),
        on_ground("Enemies", square(0, "type='FireImp'")),
        on_ground("Walls", square(0) + square(1, "type='Coin'")),
        on_ground("a", square(0, "name='Player'") + square(1, "name='SpiderSpawn'")),
        on_ground("Spawns", square(0) + square(1, "name='red team'")),
        on_ground("a", square(0, "name='Level start'")),
        tmx(ground() + tile_layer("Lava background", "1") + tile_layer("Foreground", "1") +
            tile_layer("Wall shadows", "1")),
        on_ground("a", square(0, "name='block'", "bodyType=dynamic") + square(1, "name='Starting point'")),
        tmx(tile_layer("Platforms", "1")), tmx(tile_layer("Collision", "1") + tile_layer("Bridges", "1")),
        tmx(ground() + tile_layer("Platforms", "1") + tile_layer("One way", "1")),
        tmx(ground() + tile_layer("Background", "2"), classed(1, "Ladder"))})
    EXPECT_THAT(tiled(map).report.warnings, IsEmpty()) << map;
}

TEST(Doubts, ManyAreCountedAndTheRulesFileMarksThemAll) {
  std::string objects;
  for (int i = 0; i < 50; ++i) objects += square(i, "type='Saw " + std::to_string(i) + "'");
  const importers::Report report = tiled(on_ground("a", objects), {.wants_rules = true}).report;
  ASSERT_EQ(report.warnings.size(), 31U);
  EXPECT_THAT(report.warnings.back(), StartsWith("20 more"));
  EXPECT_THAT(report.rules, HasSubstr("# DOUBT: the class \"Saw 49\" sounds dangerous"));
}

std::string file_text(const importers::Imported& imported) {
  std::ostringstream text;
  formats::write_level(text, imported.level);
  return text.str();
}

void expect_same_level(Import import, const std::string& map, Options options) {
  const std::string level = file_text(import(map, options));
  options.wants_rules = true;
  options.rules = import(map, options).report.rules;
  const importers::Imported again = import(map, options);
  EXPECT_EQ(file_text(again), level) << map << "\n" << options.rules;
  EXPECT_THAT(again.report.warnings, Not(Contains(HasSubstr("matches nothing")))) << options.rules;
  EXPECT_THAT(again.report.warnings, Not(Contains(HasSubstr("sounds")))) << options.rules;
}

TEST(RulesFile, SaysWhatBecameOfEachLayerInPlainSelectors) {
  const std::string map =
      tmx(tile_layer("Sky", "0") + tile_layer("Ground", "1,2,3,1", "surface=ice") +
              object_layer("Things", square(0, "name='Player'") + square(1, "type='Saw'")),
          tile(1, "oneway=true"));
  const std::string rules = tiled(map, {.wants_rules = true}).report.rules;
  EXPECT_THAT(rules, testing::EndsWith(R"(pixels_per_metre = 16

# ---- layer "Sky" is empty, or an image

# ---- layer "Ground"

# 1 tile: the property "oneway"
[[rule]]
layer = "Ground"
property = "oneway"
kind = "one_way"
surface = "ice"

# 3 tiles: the layer's name "Ground"
[[rule]]
layer = "Ground"
kind = "solid"
surface = "ice"

# ---- layer "Things"

# 1 object: it is named for the spawn
[[rule]]
layer = "Things"
name = "Player"
kind = "spawn"

# 1 object: nothing marks it
# DOUBT: the class "Saw" sounds dangerous, but it became a marker
[[rule]]
layer = "Things"
class = "Saw"
kind = "marker"
)"));
  EXPECT_THAT(shapes_of(tiled(map, {replaced(rules, "kind = \"marker\"", "kind = \"hazard\"")})),
              Contains("hazard box 1,-1 2,0"));
}

TEST(RulesFile, IsWrittenForAMapWithNothingSolid) {
  const std::string map = tmx(tile_layer("a", "1,0") + tile_layer("b", "0,1"));
  const importers::Report report = tiled(map, {.wants_rules = true}).report;
  EXPECT_THAT(report.warnings, Contains(HasSubstr("nothing is solid")));
  EXPECT_EQ(first_row(tiled(map, {replaced(report.rules, "kind = \"ignore\"", "kind = \"solid\"")}), 2),
            "S.");
}

TEST(RulesFile, IsRefusedWhereItCouldNotBeReadBack) {
  std::string objects;
  for (int i = 0; i <= 1'000; ++i) objects += square(i, "", "surface=s" + std::to_string(i));
  EXPECT_THAT(refusal([&] { tiled(tmx(object_layer("Walls", objects)), {.wants_rules = true}); }),
              HasSubstr("limit of 1000 rules"));
}

TEST(RulesFile, GivesTheSameLevelForAnLdtkWorld) {
  const Files files{{"maps/roof.ldtkl", file_contents(sample_map("roof.ldtkl"))}};
  for (const char* name : {"Yard", "Roof", "*"})
    expect_same_level(ldtk, file_contents(sample_map("tower.ldtk")), {.files = files, .level_name = name});
}

/// Maps whose names collide, repeat and hold what TOML must escape.
class RandomMap {
 public:
  explicit RandomMap(unsigned seed) : random_(seed) {}

  std::string text() {
    std::string tiles;
    for (int id = 0; id < 5; ++id) {
      const std::string shapes =
          several([&] { return below(2) == 0 ? square(0) : square(0, traits(), properties()); }, 2);
      tiles += replaced(tile(id, properties(), shapes), "<tile ", "<tile type='" + name() + "' ");
    }
    const std::string layers = several([&] { return layer(); }, 6);
    return tmx(layers + object_layer(name(), square(40, "", "solid=true")), tiles);
  }

  std::string rules() {
    return pick({"", "", "pixels_per_metre = 10.1\nspawn = [0.1, -3]",
                 "[[rule]]\ntile = 1\nslope = [-0.3, 0]\ncollision_layer = 2\n[[rule]]\nclass = 'Saw'\npath "
                 "= [1e-3, 33]"});
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[below(choices.size())];
  }

  template <class Make>
  std::string several(Make make, unsigned most) {
    std::string text;
    for (std::size_t left = below(most + 1); left > 0; --left) text += make();
    return text;
  }

  std::string name() {
    return pick({"", "", "", "Ground", "ground!", "G*", "Platforms", "Background", "Ladder", "Spikes", "Saw",
                 "Player", "BatSpawn", "Crate", "?", "a&quot;&#10;[[rule]]\\", "&#127;&#155;&#1;x",
                 "Höhle&#x2028;#", "slope"});
  }

  std::string traits() {
    const std::string given = "name='" + name() + "' ";
    return given + "type='" + name() + "' ";
  }

  std::string properties() {
    return pick({"", "", "", "solid=true", "solid=false", "e:oneway=true,droppable=false",
                 "surface=a&quot;&#10;&#127;", "slope=falling,surface=ice", "path=900,speed=0.1", "path=900",
                 "hurts=true", "route=nowhere"});
  }

  std::string object() {
    std::string attributes = traits();
    attributes += pick({"", "id='1'", "id='01'", "id='900'"}) + " ";
    if (attributes.ends_with("'900' ")) return "<object x='48' " + attributes + "/>";
    attributes += pick({"", "", "gid='1'", "gid='2'"});
    const int column = static_cast<int>(below(30));
    return square(column, attributes, properties());
  }

  std::string layer() {
    const std::string title = name();
    if (below(6) == 0)
      return "<group name='" + title + "'>" + several([&] { return layer(); }, 2) + "</group>";
    if (below(2) == 0) return object_layer(title, several([&] { return object(); }, 6));
    const std::string cells = several([&] { return std::to_string(below(8)) + ","; }, 6) + "0";
    return tile_layer(title, cells, properties());
  }

  std::mt19937 random_;
};

TEST(RulesFile, GivesTheSameLevelForAnyMap) {
  for (unsigned seed = 1; seed <= 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RandomMap random(seed);
    const std::string map = random.text();
    expect_same_level(tiled, map, {random.rules()});
  }
}

TEST(Doubts, OfAnyMapEndWhenTheirRulesAreAdded) {
  int settled = 0;
  for (unsigned seed = 1; seed <= 150 && !HasFailure(); ++seed) {
    const std::string map = RandomMap(seed).text();
    for (const std::string& warning : tiled(map).report.warnings) {
      if (rule_in(warning).empty()) continue;
      const Lines left = tiled(map, {rule_in(warning)}).report.warnings;
      EXPECT_THAT(left, Not(Contains(warning))) << "seed " << seed;
      EXPECT_THAT(left, Not(Contains(HasSubstr("matches nothing")))) << "seed " << seed << ": " << warning;
      ++settled;
    }
  }
  EXPECT_GT(settled, 100);
}

}  // namespace
}  // namespace foothold::test
