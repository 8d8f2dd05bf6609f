// What a Tiled project adds to its maps, and what objects inherit.
#include "foothold/files.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"

namespace foothold::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr const char* kContact =
    R"({"name": "Contact", "type": "enum", "storageType": "int", "values": ["None", "OneWay", "Lava", "Solid"]})";

std::string project_of(const std::string& types, const std::string& folders = R"(".")") {
  return R"({"folders": [)" + folders + R"(], "propertyTypes": [)" + types + "]}";
}

std::string class_of(const std::string& name, const std::string& members, const std::string& uses = "") {
  return R"({"type": "class", "name": ")" + name + R"(", "members": [)" + members + "]" +
         (uses.empty() ? "" : R"(, "useAs": [")" + uses + R"("])") + "}";
}

std::string member(const std::string& name, const std::string& value, const std::string& type = "") {
  return R"({"name": ")" + name + R"(", "propertyType": ")" + type + R"(", "value": )" + value + "}";
}

Options beside(const std::string& types, const std::string& rules = "") {
  return {rules, {{"maps/game.tiled-project", project_of(types)}}};
}

std::string floor_layer() { return tile_layer("Ground", "0;1"); }

// Without those that every marker gets.
Files first_properties(const importers::Imported& imported) {
  Files properties = imported.level.markers.at(0).properties;
  for (const char* key : {"class", "layer", "tile"}) properties.erase(key);
  return properties;
}

std::string holding(const std::string& attributes, const std::string& properties) {
  return "<object width='16' height='16' " + attributes + "><properties>" + properties +
         "</properties></object>";
}

TEST(Project, TheSampleIsReadFromTheFolderAboveItsMap) {
  const Level level = load_level(sample_map("marsh/maps/marsh.tmx"));
  EXPECT_EQ(shapes_of(level),
            (Lines{"hazard box 3,-1 4,0", "one_way box 1,0.75 2,1", "solid box 0,-2 4,-1"}));
  EXPECT_EQ(level.markers.at(0).properties.at("lock.turns"), "2");
  EXPECT_EQ(level.markers.at(0).properties.at("lock.drops"), "Gold");
}

TEST(Project, AListOrAClassValueReplacesTheInheritedOneWhole) {
  const std::string inherited =
      "<properties><property name='loot' type='list'><item value='a'/><item value='b'/></property>"
      "<property name='lock' type='class'><properties><property name='key' "
      "value='red'/></properties></property>"
      "<property name='lock.note' value='x'/><property name='size' value='3'/></properties>";
  const Files files{{"maps/a.tx", "<template><object>" + inherited + "</object></template>"}};
  const std::string own =
      "<property name='Loot' type='list'><item value='c'/></property><property name='size' type='list'>"
      "<item value='4'/></property>";
  for (const char* parent : {"template='a.tx'", "gid='2'"}) {
    const auto with = [&](const std::string& properties) {
      return first_properties(tiled(tmx(floor_layer() + object_layer("a", holding(parent, properties)),
                                        "<tile id='1'>" + inherited + "</tile>"),
                                    {.files = files}));
    };
    EXPECT_EQ(with(own),
              (Files{{"Loot[0]", "c"}, {"lock.key", "red"}, {"lock.note", "x"}, {"size[0]", "4"}}));
    EXPECT_EQ(with("<property name='loot' type='list'/><property name='lock' type='class'><properties>"
                   "<property name='turns' value='2'/></properties></property>"),
              (Files{{"lock.turns", "2"}, {"loot", ""}, {"size", "3"}}));
    EXPECT_EQ(with("<property name='lock.turns' value='2'/>").size(), 6U) << "a dot in a name makes no class";
  }
  const std::string json =
      R"({"tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup", "name": "a",
    "objects": [{"type": "wall", "width": 1, "height": 1},
                {"template": "a.tx", "properties": [{"name": "loot", "type": "list", "value": []}]}]}]})";
  EXPECT_EQ(first_properties(tiled(json, {.files = files})),
            (Files{{"lock.key", "red"}, {"lock.note", "x"}, {"size", "3"}}));
}

TEST(Project, DefaultsComeAfterTheObjectItsTemplateAndItsTile) {
  Options options =
      beside(class_of("Urn", member("a", "4") + "," + member("b", "4") + "," + member("c", "4") + "," +
                                 member("d", "4") + "," + member("e", "[1, 2]")) +
             "," + class_of("Pot", member("f", "5")));
  options.files["maps/a.tx"] =
      "<template><object type='Urn'><properties><property name='a' value='2'/><property name='b' value='2'/>"
      "<property name='e' type='list'><item value='9'/></property></properties></object></template>";
  const std::string pot = replaced(tile(1, "a=3,b=3,c=3"), "<tile ", "<tile type='Pot' ");
  const auto with = [&](const std::string& object) {
    return first_properties(tiled(tmx(floor_layer() + object_layer("a", object), pot), options));
  };
  EXPECT_EQ(with(square(0, "template='a.tx' gid='2'", "a=1")),
            (Files{{"a", "1"}, {"b", "2"}, {"c", "3"}, {"d", "4"}, {"e[0]", "9"}}));
  EXPECT_EQ(with(square(0, "gid='2'")), (Files{{"a", "3"}, {"b", "3"}, {"c", "3"}, {"f", "5"}}));
}

TEST(Project, AClassMarksOnlyWhatItIsFor) {
  const std::string layers = floor_layer() + tile_layer("a", "2") + object_layer("b", square(1, "type='X'")) +
                             replaced(tile_layer("c", "0,0,1"), "<layer ", "<layer class='X' ");
  const Files cases{{"tile", "H.."}, {"object", ".H."}, {"layer", "..H"}, {"property", "..."}, {"", "HHH"}};
  for (const auto& [use, row] : cases) {
    const Options options = beside(class_of("X", member("deadly", "true"), use));
    EXPECT_EQ(first_row(tiled(tmx(layers, "<tile id='1' type='X'/>"), options), 3), row) << use;
  }
}

TEST(Project, ADefaultDoesNotTakeTheFloorAway) {
  const Options options = beside(class_of("Crate", member("solid", "true")) + "," +
                                 class_of("Platform", member("oneWay", "false")));
  const std::string crate = square(1, "type='Crate'");
  EXPECT_EQ(first_row(tiled(tmx(tile_layer("a", "1") + object_layer("b", crate)), options), 2), "SS");
  const std::string platforms = square(2, "type='Platform'") + square(3, "type='Platform'", "oneWay=true");
  EXPECT_EQ(first_row(tiled(tmx(object_layer("Walls", square(0) + crate + platforms)), options), 4), "SSSO");
}

TEST(Project, ANumberedEnumIsReadByItsName) {
  const auto contact = [](int column, const char* key, const char* value) {
    return holding(
        "x='" + std::to_string(16 * column) + "'",
        "<property propertytype='Contact' name='" + std::string(key) + "' value='" + value + "'/>");
  };
  const std::string map = tmx(object_layer(
      "Walls", contact(0, "collision", "0") + contact(1, "collision", "1") + contact(2, "type", "2.0") +
                   contact(3, "mood", "3") + contact(4, "type", "9")));
  EXPECT_EQ(first_row(tiled(map, beside(kContact)), 5), ".OHSS");
  for (const char* test : {"mood=3", "mood=solid", "mood"}) {
    const std::string rules = "[[rule]]\nkind = 'ladder'\nproperty = '" + std::string(test) + "'";
    EXPECT_EQ(first_row(tiled(map, beside(kContact, rules)), 5), ".OHLS") << test;
  }
  EXPECT_EQ(first_row(tiled(map, beside(kContact, "[[rule]]\nkind = 'ladder'\nproperty = 'collision'")), 2),
            ".L");
}

TEST(Project, FlagsAndNestedValuesHaveTheirTypesInJsonToo) {
  const std::string types =
      R"({"name": "Sides", "storageType": "int", "valuesAsFlags": true, "values": ["Wet", "Ladder", "Cold"]},)" +
      class_of("Inner",
               member("sides", "1", "Sides") + "," + member("n", "7") + "," + member("back", "{}", "Outer")) +
      "," + class_of("Outer", member("inner", R"({"n": 8})", "Inner") + "," + member("m", "6"));
  const auto import = [&](const std::string& property) {
    return tiled(
        R"({"tilewidth": 16, "tileheight": 16, "layers": [{"type": "objectgroup", "name": "a", "objects":
      [{"type": "wall", "x": 99, "width": 1, "height": 1}, {"width": 16, "height": 16, "properties": [)" +
            property + "]}]}]}",
        beside(types));
  };
  EXPECT_EQ(first_properties(import(member("o", "{}", "Outer"))),
            (Files{{"o.inner.n", "8"}, {"o.inner.sides", "Wet"}, {"o.m", "6"}}));
  EXPECT_EQ(first_properties(import(member("o", R"({"inner": {"sides": 5}})", "Outer"))).at("o.inner.sides"),
            "Wet,Cold");
  EXPECT_EQ(first_properties(import(member("s", "8", "Sides"))), (Files{{"s", "8"}}));
  EXPECT_EQ(first_row(import(member("type", "3", "Sides")), 1), "L");
}

std::string thorn_map() { return tmx(floor_layer() + object_layer("a", square(0, "type='X'"))); }
std::string thorn_project(const std::string& folders = R"(".")") {
  return project_of(class_of("X", member("hazard", "true")), folders);
}

TEST(Project, OldProjectsKeepDefaultsInAFileOfObjectTypes) {
  for (const char* types :
       {"<objecttypes><objecttype name='X'><property name='hazard' type='bool' "
        "default='true'/></objecttype></objecttypes>",
        R"([{"name": "X", "properties": [{"name": "hazard", "type": "bool", "value": true}]}])"}) {
    const Files files{{"maps/a.tiled-project", R"({"objectTypesFile": "../types"})"}, {"types", types}};
    EXPECT_EQ(first_row(tiled(thorn_map(), {.files = files}), 1), "H") << types;
  }
}

TEST(Project, TheNearestThatHoldsTheMapIsReadUnlessTheRulesChoose) {
  const auto row = [](const Files& files, const std::string& rules = "") {
    return first_row(tiled(thorn_map(), {rules, files}), 1);
  };
  EXPECT_EQ(row({{"maps/A.Tiled-Project", "\xEF\xBB\xBF" + thorn_project("")}}), "H");
  EXPECT_EQ(row({{"a.tiled-project", thorn_project()}}), "H");
  EXPECT_EQ(row({{"a.tiled-project", thorn_project(R"("art", "maps")")}}), "H");
  EXPECT_EQ(row({{"a.tiled-project", thorn_project(R"("map", "maps/more")")}}), ".");
  EXPECT_EQ(row({{"a.tiled-project", thorn_project()}, {"maps/b.tiled-project", "{}"}}), ".");
  EXPECT_EQ(row({{"maps/a.tiled-project", thorn_project()}}, "project = false"), ".");
  EXPECT_EQ(row({{"tools/a", thorn_project()}}, "project = '../tools/a'"), "H");

  const Files two{{"a.tiled-project", thorn_project()}, {"b.tiled-project", project_of(kContact)}};
  const importers::Imported unsure = tiled(thorn_map(), {.files = two});
  EXPECT_EQ(first_row(unsure, 1), ".");
  ASSERT_THAT(unsure.report.warnings, ElementsAre(HasSubstr("several Tiled projects")));
  const importers::Imported chosen = tiled(thorn_map(), {rule_in(unsure.report.warnings[0]), two});
  EXPECT_EQ(first_row(chosen, 1), "H");
  EXPECT_THAT(chosen.report.warnings, IsEmpty());
}

// Each class holds `copies` of the next.
std::string nested_classes(int count, int copies) {
  std::string types = class_of("c0", member("leaf", "1"));
  for (int i = 1; i <= count; ++i) {
    std::string members = member("m", "1");
    for (int copy = 0; copy < copies; ++copy)
      members += "," + member(std::to_string(copy), "{}", "c" + std::to_string(i - 1));
    types += "," + class_of("c" + std::to_string(i), members);
  }
  return project_of(types);
}

TEST(Project, ABrokenOneIsOnlyAWarningUnlessTheRulesNameIt) {
  const std::vector<BadText> cases{
      {"", "empty"},
      {thorn_project().substr(0, 60), "not valid JSON"},
      {"[]", "line 1: expected a table"},
      {R"({"propertyTypes": [{"type": "class"}]})", R"(propertyTypes[0]: the key "name" is missing)"},
      {project_of(R"({"name": "E", "storageType": "int", "values": [1]})"), "values[0]: expected text"},
      {R"({"objectTypesFile": "gone.xml"})", "gone.xml: no such file"},
      {nested_classes(17, 1), "more than the limit of 16 classes within one another"},
      {nested_classes(9, 9), "bytes of defaults"}};
  for (const BadText& bad : cases) {
    const Files files{{"maps/a.tiled-project", bad.text}};
    const Lines warnings = tiled(thorn_map(), {.files = files}).report.warnings;
    ASSERT_THAT(warnings, ElementsAre(HasSubstr(bad.message)));
    EXPECT_THAT(tiled(thorn_map(), {rule_in(warnings[0]), files}).report.warnings, IsEmpty());
    EXPECT_THAT(refusal([&] {
                  tiled(thorn_map(), {"project = 'a.tiled-project'", files});
                }),
                HasSubstr(bad.message));
  }
}

TEST(Project, OneWhoseDefaultsWouldGetTheMapRefusedIsLeftOut) {
  const std::string lift = square(0, "type='platform'", "path=2") + "<object id='2' x='64'/>";
  const Options options = beside(class_of("platform", member("speed", "99999")));
  const importers::Imported imported = tiled(tmx(object_layer("a", lift)), options);
  EXPECT_EQ(shapes_of(imported), Lines{"one_way box 0,-1 1,0 path 0,0 4,0 at 2"});
  EXPECT_THAT(imported.report.warnings.at(0), HasSubstr("over the limit of 300"));
  EXPECT_THAT(refusal([&] { tiled(tmx(object_layer("a", "")), options); }),
              HasSubstr("nothing is marked solid"));
}

}  // namespace
}  // namespace foothold::test
