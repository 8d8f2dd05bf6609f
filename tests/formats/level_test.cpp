#include "foothold/files.hpp"
#include "shared/content/documents/limits.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

std::string level_refusal(const std::string& text) {
  return refusal([&] { parse_level(text, "a.json"); });
}

std::string with_shape(const std::string& shape) { return R"({"shapes": [)" + shape + "]}"; }

TEST(LevelFile, VersionOneIsReadInFull) {
  const Level level = load_level(sample("level_v1.json"));
  EXPECT_EQ(level.spawns, (std::vector<Point>{{0, 0}, {-3, 2}}));
  ASSERT_EQ(level.shapes.size(), 6U);
  EXPECT_EQ(level.shapes[0].points, (std::vector<Point>{{-10, -1}, {10, 0}}));
  EXPECT_EQ(level.shapes[0].surface, "grass");
  EXPECT_EQ(level.shapes[1].geometry, Geometry::polygon);
  EXPECT_EQ(level.shapes[1].layer, 3);
  EXPECT_EQ(level.shapes[2].kind, ShapeKind::one_way);
  EXPECT_EQ(level.shapes[2].geometry, Geometry::line);
  EXPECT_FALSE(level.shapes[2].droppable);
  EXPECT_EQ(level.shapes[3].path.value().offsets, (std::vector<Point>{{0, 0}, {4, 0}}));
  EXPECT_EQ(level.shapes[3].path.value().speed, 2);
  EXPECT_EQ(level.shapes[4].kind, ShapeKind::ladder);
  EXPECT_EQ(level.shapes[5].kind, ShapeKind::hazard);
}

TEST(LevelFile, MarkersArePointsOrAreasWhosePropertiesBecomeText) {
  const std::vector<Marker> markers = load_level(sample("level_v1.json")).markers;
  ASSERT_EQ(markers.size(), 2U);
  EXPECT_EQ(markers[0].name, "café");
  EXPECT_EQ((std::vector{markers[0].min, markers[0].max, markers[1].min, markers[1].max}),
            (std::vector<Point>{{1, 2}, {1, 2}, {8, 0}, {10, 3}}));
  const decltype(Marker::properties) expected{
      {"next", "cave"}, {"points", "100"}, {"time", "1.50"}, {"secret", "true"}};
  EXPECT_EQ(markers[1].properties, expected);
}

TEST(LevelFile, LetterCaseCommentsAndNullsAreForgiven) {
  const Level level = parse_level(
      R"({"SHAPES": [ /* a ledge */ {"Kind": "One_Way", "Box": [0, 0, 1, 1], "path": null, "layer": 2.0}]})",
      "a.json");
  ASSERT_EQ(level.shapes.size(), 1U);
  EXPECT_EQ(level.shapes[0].kind, ShapeKind::one_way);
  EXPECT_EQ(level.shapes[0].layer, 2);
  EXPECT_FALSE(level.shapes[0].path);
}

TEST(LevelFile, BadSyntaxIsNamedWithItsPlace) {
  const std::vector<BadText> cases{
      {" \n", "a.json: empty"},
      {"{\n\"shapes\": [}", "a.json: line 2, column 12: not valid JSON: unexpected '}'"},
      {R"({"shapes": [],})", "line 1, column 15: not valid JSON: remove the comma"},
      {R"({"shapes": []} {})", "expected end of input"},
      {R"({"shapes": [)", "unexpected end of input"},
      {R"({"spawns": [[1e999, 0]]})", R"(the number "1e999" is too large)"},
      {R"({"spawns": [[nan, 0]]})", R"(not valid JSON: unexpected "nan")"},
      {"{\"caf\xE9\": 1}", "not valid UTF-8"},
      {std::string(R"({"shapes": []})") + '\0' + "more", "a zero byte"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(level_refusal(text), HasSubstr(message));
}

TEST(LevelFile, ABadKeyOrTypeIsNamedWithItsPlace) {
  const std::string solid = R"({"kind": "solid", "box": [0, 0, 1, 1])";
  const std::vector<BadText> cases{
      {"[]", "a.json: line 1: expected a table of keys, not a list of 0"},
      {"{}", R"(the key "shapes" is missing)"},
      {R"({"shapes": {}})", "shapes: expected a list"},
      {R"({"shapes": [], "Shapes": []})", "Shapes: this key is given twice"},
      {R"({"shapes": [], "spawn": []})", R"(spawn: unknown key; did you mean "spawns"?)"},
      {R"({"shapes": [], "a\nb\u001b": 0})", "expected one of version, spawns, shapes, markers"},
      {R"({"shapes": [], "spawns": [1, 2]})", "spawns[0]: expected [x, y], not 1"},
      {with_shape(solid + "},\n\n" + solid + R"(, "surfce": "ice"})"),
       R"(a.json: line 3, shapes[1].surfce: unknown key; did you mean "surface"?)"},
      {with_shape(solid + R"(, "kind": "ladder"})"), "shapes[0].kind: this key is given twice"},
      {with_shape(solid + R"(, "line": []})"), "shapes[0]: a shape needs exactly one of"},
      {with_shape(solid + R"(, "layer": 1.5})"), "layer: expected a whole number from 0 to 15, not 1.5"},
      {with_shape(solid + R"(, "droppable": 1})"), "droppable: expected true or false, not 1"},
      {with_shape(solid + R"(, "path": {"offsets": []}})"), R"(path: the key "speed" is missing)"},
      {with_shape(R"({"kind": "one-way"})"), R"(unknown value "one-way"; did you mean "one_way"?)"},
      {with_shape(R"({"kind": "solid", "box": [0, 0, 1]})"), "expected [x0, y0, x1, y1], not a list of 3"},
      {with_shape(R"({"kind": "solid", "line": [[0, "1"]]})"),
       R"(line[0][1]: expected a number, not the text "1")"},
      {R"({"shapes": [], "markers": [{"name": "a"}]})", "markers[0]: a marker needs exactly one of"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(level_refusal(text), HasSubstr(message));
    EXPECT_EQ(level_refusal(text).find_first_of("\n\x1b"), std::string::npos);
  }
}

TEST(LevelFile, ANewerVersionIsTheCauseEvenWhenItComesLast) {
  EXPECT_THAT(level_refusal(R"({"shapes": [{"kind": "water"}], "weather": 1, "version": 2})"),
              HasSubstr("version: version 2 needs a newer Foothold"));
}

TEST(LevelFile, WhatTheWorldRefusesGetsItsFileAndLine) {
  const ScratchFolder folder;
  const std::string floor = R"({"kind": "solid", "box": [-5, -5, 5, 0]})";
  const std::string crossed = folder.write(
      "crossed.json",
      with_shape(floor + ",\n" + R"({"kind": "solid", "polygon": [[0,0], [2,2], [2,0], [0,3]]})"));
  EXPECT_THAT(refusal([&] { load_world(crossed, ""); }), StartsWith(crossed + ": line 2, shapes[1]"));
  const std::string buried =
      folder.write("buried.json", R"({"shapes": [)" + floor + "],\n\"spawns\": [[0, 0],\n[0, -3]]}");
  EXPECT_THAT(refusal([&] { load_world(buried, ""); }), StartsWith(buried + ": line 3, spawns[1]: "));
}

TEST(LevelFile, NestingIsLimited) {
  EXPECT_THAT(level_refusal(repeated("[", 1'000'000)), HasSubstr("nested deeper than the limit of 16"));
}

TEST(LevelFile, TooManyShapesAreRefusedBeforeAnyIsParsed) {
  // No entry is valid JSON, so parsing the first would give another error.
  EXPECT_EQ(level_refusal(R"({"shapes": [)" + repeated("?,", kMaxShapes) + "?]}"),
            "a.json: line 1: more than the limit of 2000000 shapes");
  EXPECT_THAT(level_refusal(R"({"shapes": [)" + repeated("?,", kMaxShapes - 1) + "?]}"),
              HasSubstr("not valid JSON"));
}

TEST(LevelFile, CommasInTextAndCommentsAreNotShapes) {
  const std::string commas(kMaxShapes, ',');
  EXPECT_EQ(level_refusal(with_shape("/*" + commas + "*/ //" + commas + "\n")), "accepted");
  EXPECT_THAT(level_refusal(with_shape(R"("\")" + commas + '"')), HasSubstr("expected a table"));
}

TEST(LevelFile, OtherValuesAreLimitedToo) {
  EXPECT_THAT(level_refusal(R"({"spawns": [)" + repeated("0,", formats::kMaxValues)),
              HasSubstr("more than the limit of 4000000 values"));
}

}  // namespace
}  // namespace foothold::test
