// Tiled's two formats, in all their versions, and what is refused of them.
#include <fstream>
#include <locale>

#include "foothold/files.hpp"
#include "tests/formats/message.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/importers/maps.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

constexpr const char* kRising = "<object x='0' y='16'><polygon points='0,0 16,-16 16,0'/></object>";
// Each holds the cells 1, 0, 2 and 1, 1, 2 flipped across.
constexpr const char* kBase64 = "AQAAAAAAAAACAAAAAQAAAAEAAAACAACA";
constexpr const char* kZlib = "eNpjZIAAJiBmhGIguwEAAOwAiA==";
constexpr const char* kGzip = "H4sIAAAAAAACA2NkgAAmIGaEYiC7AQA+jfq1GAAAAA==";
constexpr const char* kZstd = "KLUv/QRYnQAAWAEAAgAAAAECAACAAgC7rAeABWrW5tI=";

Lines six_cells() {
  return {"solid box 0,-1 1,0", "solid box 0,-2 2,-1", "solid polygon 2,-1 3,-1 3,0",
          "solid polygon 2,-2 2,-1 3,-2"};
}

std::string xml_with(const std::string& attributes, const std::string& data) {
  return tmx("<layer name='Ground' width='3' height='2'><data " + attributes + ">" + data + "</data></layer>",
             tile(1, "", kRising));
}

std::string packed_xml(const std::string& compression, const std::string& data) {
  return xml_with("encoding='base64' compression='" + compression + "'", "\n  " + data + "\n ");
}

std::string json_with(const std::string& fields) {
  return R"({"tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16,
    "tiles": [{"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 16,
      "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": -16}, {"x": 16, "y": 0}]}]}}]}],
    "layers": [{"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, )" +
         fields + "}]}";
}

Lines solids(const std::string& objects, const std::string& tiles = "",
             const std::string& tileset_attributes = "") {
  return shapes_of(tiled(tmx(object_layer("Collision", objects), tiles, tileset_attributes)));
}

std::string refusal_of(const std::string& text, const Options& options = {}) {
  return refusal([&] { tiled(text, options); });
}

TEST(Tiled, EveryEncodingGivesTheSameCells) {
  EXPECT_EQ(shapes_of(tiled(xml_with("encoding='csv'", "\r\n1,0,2,\r\n1,1,2147483650\r\n"))), six_cells());
  EXPECT_EQ(
      shapes_of(tiled(xml_with(
          "",
          "<tile gid='1'/><tile/><tile gid='2'/><tile gid='1'/><tile gid='1'/><tile gid='2147483650'/>"))),
      six_cells());
  EXPECT_EQ(shapes_of(tiled(json_with(R"("data": [1, 0, 2, 1, 1, 2147483650])"))), six_cells());
  for (const auto& [compression, data] :
       Files{{"", kBase64}, {"zlib", kZlib}, {"gzip", kGzip}, {"zstd", kZstd}}) {
    EXPECT_EQ(shapes_of(tiled(packed_xml(compression, data))), six_cells()) << compression;
    std::string fields = R"("encoding": "base64", "compression": ")";
    fields.append(compression).append(R"(", "data": ")").append(data).append("\"");
    EXPECT_EQ(shapes_of(tiled(json_with(fields))), six_cells()) << compression;
  }
}

TEST(Tiled, AnInfiniteMapIsItsChunks) {
  const std::string layer =
      "<layer name='Ground' width='1' height='1'><data encoding='csv'>"
      "<chunk x='-2' y='-1' width='2' height='1'>0,1</chunk><chunk x='0' y='-1' width='2' "
      "height='1'>1,0</chunk>"
      "</data></layer><layer name='Empty' width='9' height='9'><data encoding='csv'/></layer>";
  EXPECT_EQ(shapes_of(tiled(replaced(tmx(layer), "<map ", "<map infinite='1' "))),
            Lines{"solid box -1,0 1,1"});
}

TEST(Tiled, OldJsonKeepsTilesAndPropertiesInTables) {
  const std::string map = R"({"orientation": "orthogonal", "version": 1, "tilewidth": 16, "tileheight": 16,
    "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tiles": {"2": {"type": "ladder"}},
                  "tileproperties": {"1": {"oneway": "true"}}}],
    "layers": [{"type": "tilelayer", "name": "a", "width": 3, "height": 1, "x": 1, "data": [1, 2, 3],
                "properties": {"solid": true}}]})";
  EXPECT_EQ(first_row(tiled(map), 4), ".SOL");
}

TEST(Tiled, WhatAFileLeavesOutIsTakenFromItsMap) {
  EXPECT_EQ(shapes_of(tiled("<map width='2' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1'/>"
                            "<layer><data encoding='csv'>0,1</data></layer></map>")),
            Lines{"solid box 1,-1 2,0"});
}

TEST(Tiled, AnEmptyTilesetAndTiledsOwnDoNoHarm) {
  const auto after = [](const std::string& tileset) {
    return replaced(tmx(tile_layer("Ground", "1"), tile(0, "oneway=true")), "<tileset", tileset + "<tileset");
  };
  EXPECT_EQ(first_row(tiled(after("<tileset firstgid='1' tilecount='0'/>")), 1), "O");
  EXPECT_EQ(first_row(tiled(after("<tileset firstgid='200' source=':/automap-tiles.tsx'/>")), 1), "O");
  EXPECT_THAT(refusal_of(after("<tileset firstgid='1' tilecount='4'/>")), HasSubstr("two tilesets begin"));
}

TEST(Tiled, PropertiesOfATilesCollisionLayerAreTheTiles) {
  const std::string shapes = "<properties><property name='oneway' value='true'/></properties>" + square(0);
  EXPECT_EQ(first_row(tiled(tmx(tile_layer("Ground", "1,2"), tile(0, "", shapes))), 2), "OS");
}

TEST(Tiled, APolygonThatTracesABoxMergesAsOne) {
  const auto shapes = [](const std::string& points) {
    return shapes_of(tiled(tmx(tile_layer("Ground", "1,1"),
                               tile(0, "", "<object><polygon points='" + points + "'/></object>"))));
  };
  EXPECT_EQ(shapes("0,0 7,0 16,0 16,16 0,16 0.2,0.1"), Lines{"solid box 0,-1 2,0"});
  EXPECT_EQ(shapes("0,0 8,0 8,8 16,8 16,16 0,16").size(), 2U);
  EXPECT_EQ(shapes("0,0 16,0 16,16 16,0").size(), 2U);
}

TEST(Tiled, TheDiagonalFlipComesFirst) {
  // A tile with a block in its top right corner, half as high as it is wide.
  const std::string block = tile(0, "", "<object x='8' y='0' width='8' height='4'/>");
  const std::vector<std::pair<std::uint32_t, const char*>> cases{
      {0x0, "0.5,-0.25 1,0"},  {0x8, "0,-0.25 0.5,0"},  {0x4, "0.5,-1 1,-0.75"},
      {0xC, "0,-1 0.5,-0.75"}, {0x2, "0,-1 0.25,-0.5"}, {0xA, "0.75,-1 1,-0.5"},
      {0x6, "0,-0.5 0.25,0"},  {0xE, "0.75,-0.5 1,0"},  {0x1, "0.5,-0.25 1,0"}};
  for (const auto& [flags, box] : cases) {
    EXPECT_EQ(shapes_of(tiled(tmx(tile_layer("Ground", std::to_string(flags << 28 | 1)), block))),
              Lines{std::string("solid box ") + box})
        << flags;
  }
}

TEST(Tiled, ALargeTileGrowsUpAndRightUnlessItIsFittedToTheGrid) {
  const std::string tall = "<tileoffset x='4' y='0'/><tile id='0'><image width='16' height='32'/></tile>";
  const auto cell = [&](const char* gid, const char* attributes) {
    return shapes_of(tiled(tmx(tile_layer("Ground", gid), tall, attributes)));
  };
  EXPECT_EQ(cell("1", ""), Lines{"solid box 0.25,-1 1.25,1"});
  EXPECT_EQ(cell("536870913", ""), Lines{"solid box 0.25,-1 2.25,0"});
  EXPECT_EQ(cell("1", "tilerendersize='grid'"), Lines{"solid box 0.25,-1 1.25,0"});
  EXPECT_EQ(cell("1", "tilerendersize='grid' fillmode='preserve-aspect-fit'"),
            Lines{"solid box 0.375,-1 0.875,0"});
}

TEST(Tiled, FreehandPointsSnapToTheTileButWholePixelsStay) {
  const auto shapes = [](const char* object) {
    return shapes_of(tiled(tmx(tile_layer("Ground", "1,1"), tile(0, "", object))));
  };
  EXPECT_EQ(shapes("<object x='0.2' y='-0.1' width='15.6' height='16.3'/>"), Lines{"solid box 0,-1 2,0"});
  EXPECT_EQ(shapes("<object x='0' y='1' width='16' height='15'/>"), Lines{"solid box 0,-1 2,-0.0625"});
}

TEST(Tiled, OffsetsAndPropertiesOfGroupsAddUp) {
  const std::string layers =
      "<group name='a' offsetx='16'><properties><property name='solid' value='true'/></properties>"
      "<group name='b' offsety='32' visible='0'>" +
      replaced(tile_layer("c", "1"), "<layer ", "<layer offsetx='8' ") + object_layer("d", square(4)) +
      "</group></group>";
  EXPECT_EQ(shapes_of(tiled(tmx(layers))), (Lines{"solid box 1.5,-3 2.5,-2", "solid box 5,-3 6,-2"}));
}

TEST(Tiled, ObjectsTurnClockwiseAboutTheirPosition) {
  EXPECT_EQ(solids("<object x='16' y='16' width='32' height='16' rotation='90'/>"),
            Lines{"solid box 0,-3 1,-1"});
  EXPECT_EQ(solids("<object x='16' y='16' width='32' height='16' rotation='-450'/>"),
            Lines{"solid box 1,-1 2,1"});
  EXPECT_EQ(solids("<object rotation='30'><polyline points='0,0 1600,0'/></object>"),
            Lines{"solid line 0,0 86.60254,-50"});
  EXPECT_EQ(solids("<object x='16'><polygon points='0,0 16,0 0,16'/></object>"),
            Lines{"solid polygon 1,-1 1,0 2,0"});
}

TEST(Tiled, ATileObjectHangsByItsAlignmentAndScalesItsShapes) {
  EXPECT_EQ(solids("<object gid='1' x='16' y='16'/>"), Lines{"solid box 1,-1 2,0"});
  EXPECT_EQ(solids("<object gid='1' width='32' height='16'/>", "", "objectalignment='top'"),
            Lines{"solid box -1,-1 1,0"});
  EXPECT_EQ(solids("<object gid='1' width='32' height='16' rotation='90'/>"), Lines{"solid box 0,-2 1,0"});
  EXPECT_EQ(solids("<object gid='2147483649' width='48' height='32'/>", tile(0, "", kRising)),
            Lines{"solid polygon 0,0 0,2 3,0"});
}

TEST(Tiled, WhatCannotBeKeptAsDrawnIsToldOf) {
  const auto import = [](const std::string& object) {
    return tiled(tmx(object_layer("Collision", square(9) + object)));
  };
  for (const char* form : {"ellipse", "capsule"}) {
    const importers::Imported round =
        import(std::string("<object width='64' height='32'><") + form + "/></object>");
    EXPECT_THAT(round.report.warnings.at(0), HasSubstr("approximated"));
    EXPECT_THAT(shapes_of(round)[1], StartsWith("solid polygon 0,-1 "));
    EXPECT_THAT(shapes_of(round)[1], HasSubstr(form[0] == 'e' ? " 2,-2 2,0 " : " 1,-2 1,0 3,-2 3,0 "));
  }
  const importers::Imported crossed = import("<object><polygon points='0,0 16,16 16,0 0,16'/></object>");
  EXPECT_EQ(shapes_of(crossed)[1], "solid line 0,0 1,-1 1,0 0,-1 0,0");
  EXPECT_THAT(crossed.report.warnings.at(0), HasSubstr("crosses or touches itself"));
  EXPECT_THAT(import("<object type='oneway' height='16'/>").report.warnings.at(0), HasSubstr("left out"));
  EXPECT_EQ(shapes_of(import("<object width='32'/>"))[1], "solid line 0,0 2,0");
  EXPECT_EQ(import("<object><polygon points=''/></object>").report.findings.at(1).reason,
            "a point or a text makes no shape");
}

TEST(Tiled, AnInstanceOverridesItsTemplateFieldByField) {
  const Files files{
      {"parts/crate.tx",
       "<template><tileset firstgid='5' source='..\\art\\set.tsj'/><object gid='6' width='32' height='32'>"
       "<properties><property name='surface' value='wood'/></properties></object></template>"},
      {"parts/plank.tj",
       R"({"type": "template", "object": {"class": "platform", "width": 16, "height": 16}})"},
      {"art/set.tsj", R"({"tilewidth": 8, "tileheight": 8, "tiles": [{"id": 1, "class": "wall"}]})"}};
  const std::string objects =
      "<object template='../parts/crate.tx' height='16'/><object template='../parts/plank.tj' x='64'/>" +
      square(8, "template='../parts/plank.tj' type='ladder'", "surface=metal");
  EXPECT_EQ(shapes_of(tiled(tmx(object_layer("a", objects)), {.files = files})),
            (Lines{"ladder box 8,-1 9,0 metal", "one_way box 4,-1 5,0", "solid box 0,0 2,1 wood"}));
}

TEST(Tiled, OtherObjectsBecomeMarkersWithTheirProperties) {
  const std::string objects =
      "<object id='7' name='T&#252;r' type='Door' gid='1' x='16' y='32'><properties>"
      "<property name='note'>two\nlines</property><property name='lock' type='class'><properties>"
      "<property name='key' value='red'/></properties></property>"
      "<property name='loot' type='list'><item value='a'/><item type='int' value='2'/></property>"
      "</properties></object><object x='16'><polyline points='0,0 8,16'/></object>"
      "<object class='Sign' width='16' height='16'><text>Hi &amp; bye</text></object>";
  const std::vector<Marker> markers =
      tiled(tmx(tile_layer("Ground", "2") + object_layer("Things", objects), tile(0, "note=old,weight=3")))
          .level.markers;
  ASSERT_EQ(markers.size(), 3U);
  EXPECT_EQ(markers[0].name, "Tür");
  EXPECT_TRUE((markers[0].min == Point{1, -2} && markers[0].max == Point{2, -1}));
  EXPECT_EQ(markers[0].properties, (Files{{"class", "Door"},
                                          {"id", "7"},
                                          {"layer", "Things"},
                                          {"lock.key", "red"},
                                          {"loot[0]", "a"},
                                          {"loot[1]", "2"},
                                          {"note", "two\nlines"},
                                          {"tile", "0"},
                                          {"weight", "3"}}));
  EXPECT_EQ(markers[1].properties.at("points"), "1,0 1.5,-1");
  EXPECT_EQ(markers[2].name + ": " + markers[2].properties.at("text"), "Sign: Hi & bye");

  const Marker sign = load_level(sample_map("cave.tmj")).markers.at(0);
  EXPECT_EQ(sign.properties.at("text") + sign.properties.at("lines[0]"), "Hello1");
}

TEST(Tiled, FilesLoadAsPeopleSaveThem) {
  const ScratchFolder folder;
  const std::filesystem::path inner = folder.path() / u8"Höhle";
  std::filesystem::create_directory(inner);
  std::ofstream(inner / "Set.TSX", std::ios::binary)
      << "\xEF\xBB\xBF<tileset tilewidth='16' tileheight='16'>\r\n"
      << tile(0, "oneway=true") << "</tileset>";
  const std::string map =
      "<!DOCTYPE map SYSTEM 'map.dtd'><map tilewidth='16' tileheight='16'><tileset firstgid='1' "
      "source='Höhle\\set.tsx'/>" +
      tile_layer("a", "1") + "</map>";
  EXPECT_EQ(shapes_of(load_level(folder.write("no extension", "\xEF\xBB\xBF" + map))),
            Lines{"one_way box 0,-1 1,0"});

  const std::string plain = tmx(tile_layer("a", "1") + object_layer("b", "<object name='\xE9'/>"));
  std::string utf16 = "\xFF\xFE";
  for (const char letter : plain) utf16 += {letter, '\0'};
  EXPECT_EQ(load_level(folder.write("wide.tmx", utf16)).markers.at(0).name, "é");
  EXPECT_EQ(tiled("<?xml version='1.0' encoding='ISO-8859-1'?>" + plain).level.markers.at(0).name, "é");
  EXPECT_THAT(refusal_of(plain), HasSubstr("not valid UTF-8"));
}

TEST(Tiled, NumbersAreDecimalsWhateverTheLocale) {
  struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const auto left_of = [](const std::string& x) {
    const std::string object = "<object x='" + x + "' width='16' height='16'/>";
    return tiled(tmx(object_layer("Ground", object))).level.shapes.at(0).points.at(0).x;
  };
  const std::locale usual = std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
  for (const char* x : {"-24", " -24.0 ", "-.24e2", "-2400E-2", "-2.4e+1"}) EXPECT_EQ(left_of(x), -1.5) << x;
  for (const char* x : {"", "-", "2,5", "+24", "0x18", "24px", "2 4", "1.2.3", "1e", "1e999", "inf", "nan"})
    EXPECT_THAT(refusal([&] { left_of(x); }), HasSubstr("expected a number")) << x;
  std::locale::global(usual);
}

TEST(Tiled, DamagedLayersAreRefusedWithTheirPlace) {
  EXPECT_EQ(refusal_of(xml_with("encoding='csv'", "1,0,2,1")),
            R"(maps/map: line 3, layer "Ground": the data is cut off: it holds 4 cells, and its size is 6)");
  const std::vector<BadText> cases{
      {xml_with("encoding='csv'", "1,1,1,1,1,1,1"), "more than its 6 cells"},
      {xml_with("encoding='csv'", "1,1,x,1,1,1"), R"(cell 3 is not a tile's number: "x")"},
      {xml_with("encoding='csv'", "1,1,1 1,1,1"), "cell 3 is not"},
      {xml_with("encoding='csv'", "1,1,4294967296,1,1,1"), "cell 3 is not"},
      {xml_with("encoding='csv'", ""), "holds 0 cells"},
      {xml_with("encoding='hex'", "01"), "unknown encoding"},
      {xml_with("", "<tile gid='-1'/>"), "is not a tile's number"},
      {json_with(R"("data": [1, 1, 1.5, 1, 1, 1])"), "layers[0].data[2] is not a tile's number"},
      {json_with(R"("data": [1, 1, 1, 1, 1, 1, 1])"), "holds 7 cells"},
      {json_with(R"("visible": true)"), R"(the key "data" is missing)"},
      {packed_xml("", "AQAAAAAAAAAC"), "cut off within a cell"},
      {packed_xml("", "AQ!A"), "not Base64"},
      {packed_xml("lzma", kZlib), "unknown compression"},
      {packed_xml("zlib", std::string(kZlib, 20)), "cut off"},
      {packed_xml("zlib", replaced(kZlib, "AOwA", "AOxA")), "corrupt"},
      {packed_xml("zstd", std::string(kZstd, 24)), "cut off or corrupt"},
      {packed_xml("zlib", "eNpjZGBgYMSBAQCMAAg="), "inflates past its size of 6 cells"},
      {packed_xml("zstd", "KLUv/QRYVQAAEAAAAQCbhjnAAtsjTvM="), "inflates past its size of 6 cells"},
      {xml_with("encoding='csv'", "1,1,1,1,1,101"), R"(layer "Ground": the tileset "set" has no tile 100)"},
      {replaced(tmx(tile_layer("Ground", "1")), "firstgid='1'", "firstgid='2'"),
       "tile 1 belongs to no tileset"}};
  for (const BadText& bad : cases) EXPECT_THAT(refusal_of(bad.text), HasSubstr(bad.message));
  EXPECT_THAT(tiled(tmx(tile_layer("Ground", "1") + tile_layer("Sky", "101"))).report.warnings.at(0),
              HasSubstr("not in its tileset"));
}

TEST(Tiled, OtherBadMapsAreRefusedWithTheirCause) {
  const std::string good = tmx(tile_layer("Ground", "1"));
  const auto with_object = [](const std::string& object) { return tmx(object_layer("Collision", object)); };
  const auto with_tileset = [&](const std::string& source) {
    return replaced(good, "name='set'", "source='" + source + "'");
  };
  const Files files{{"maps/a.tx", "<template><object template='b.tx'/></template>"},
                    {"maps/b.tx", "<template><object template='./a.tx'/></template>"},
                    {"maps/loop.tsx", "<tileset source='loop.tsx'/>"}};
  const std::vector<BadText> cases{
      {replaced(good, "orthogonal", "isometric"), R"(line 1, orientation: the map is "isometric")"},
      {good.substr(0, good.size() - 9), "line 3: not valid XML"},
      {good + "<map/>", "more follows"},
      {"<html/>", R"(expected a Tiled map, not a "html")"},
      {R"({"type": "tileset", "tileheight": 16})", R"(not a "tileset")"},
      {replaced(good, "tilewidth='16'", "tilewidth='0'"), "tilewidth: expected a whole number from 1"},
      {with_tileset("gone.tsx"), "maps/map: line 2, tileset.source: maps/gone.tsx: no such file"},
      {with_tileset("https://example.invalid/a.tsx"), "nothing is fetched"},
      {with_tileset("a.tx"), "maps/a.tx: line 1: expected a Tiled tileset"},
      {with_tileset("loop.tsx"), "maps/loop.tsx: line 1, source: a reference cycle"},
      {with_object("<object template='a.tx'/>"), "maps/b.tx: line 1, object.template: a reference cycle"},
      {with_object("<object x='1,5'/>"), R"(object.x: expected a number, not the text "1,5")"},
      {with_object("<object x='2e9'/>"), "expected a number within"},
      {with_object("<object x='1' x='2'/>"), "given twice"},
      {with_object("<object><polygon points='0,0 1'/></object>"),
       R"(expected a point such as 8,16, not "1")"},
      {with_object("<object id='4' x='300000' width='1' height='1'/>"),
       "object 4: the pixel (300000, 0) is over 16000 m"},
      {tmx(repeated("<group>", 200) + repeated("</group>", 200)), "nested deeper than the limit of 100"},
      {replaced(good, "width='1' height='1'", "width='9000' height='9000'"),
       "more than the limit of 64000000 cells"}};
  for (const BadText& bad : cases)
    EXPECT_THAT(refusal_of(bad.text, {.files = files}), HasMessage(bad.message));
  EXPECT_THAT(refusal_of(good, {.level_name = "a"}), HasSubstr("takes no level name"));
}

TEST(Tiled, RepeatsCannotAddUpPastTheLimits) {
  const std::string map = tmx(tile_layer("Ground", "1,0,2,0,3,0,1") +
                              object_layer("a", repeated("<object template='a.tx'/>", 50)));
  const auto with = [&](const importers::Limits& limits) {
    return refusal_of(
        map, {.files = {{"maps/a.tx", "<template><object type='" + std::string(200, 'x') + "'/></template>"}},
              .limits = limits});
  };
  EXPECT_EQ(with({}), "accepted");
  EXPECT_THAT(with({.file_bytes = 100}), HasSubstr("100 bytes in the files"));
  EXPECT_THAT(with({.layers = 1}), HasSubstr("1 layers"));
  EXPECT_THAT(with({.tiles = 2}), HasSubstr("2 different tiles"));
  EXPECT_THAT(with({.copied_bytes = 10'000}), HasSubstr("10000 bytes of properties"));
  EXPECT_THAT(with({.placed_points = 15}), HasSubstr("15 points"));
  EXPECT_THAT(with({.shapes = 3}), HasSubstr("3 shapes"));
}

}  // namespace
}  // namespace foothold::test
