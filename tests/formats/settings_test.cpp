#include "foothold/files.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"
#include "tests/formats/refusal.hpp"

namespace foothold::test {
namespace {

std::string config_refusal(const std::string& text) {
  return refusal([&] { parse_settings(text, "a.toml"); });
}

TEST(ConfigFile, VersionOneChangesOnlyWhatItNames) {
  const Settings settings = load_settings(sample("config_v1.toml"));
  EXPECT_EQ(settings.tick_rate, 120);
  EXPECT_EQ(settings.body.width, 0.6);
  EXPECT_EQ(settings.body.layers, 0b1001);
  EXPECT_EQ(settings.ground.edge_offset, 0.2);
  EXPECT_FALSE(settings.ground.probe_width);
  EXPECT_TRUE(settings.ground.stop_at_ledge);
  EXPECT_EQ(settings.run.speed, 9);
  EXPECT_EQ(settings.run.acceleration, Settings{}.run.acceleration);
}

TEST(ConfigFile, ASurfaceIsChangedInPlaceOrAddedInFileOrder) {
  const std::vector<Surface> surfaces = load_settings(sample("config_v1.toml")).surfaces;
  ASSERT_EQ(surfaces.size(), 8U);
  EXPECT_EQ(surfaces[5].name, "ice");
  EXPECT_EQ(surfaces[5].friction, 0.05);
  EXPECT_EQ(surfaces[6].name, "rubber");
  EXPECT_EQ(surfaces[6].bounce, 0.5);
  EXPECT_EQ(surfaces[6].footstep, "Footstep_Rubber");
  EXPECT_EQ(surfaces[7].name, "crème");
  EXPECT_EQ(surfaces[7].landing_effect, "splat");
}

TEST(ConfigFile, LetterCaseIsIgnored) {
  const Settings settings = parse_settings("[RUN]\nSpeed = 3\n[Surfaces.Wood]\nFRICTION = 2", "a.toml");
  EXPECT_EQ(settings.run.speed, 3);
  EXPECT_EQ(settings.surfaces.size(), 6U);
  EXPECT_EQ(settings.surfaces[1].friction, 2);
}

TEST(ConfigFile, AnEmptyFileMeansTheDefaults) { EXPECT_EQ(parse_settings("", "a.toml").tick_rate, 60); }

TEST(ConfigFile, EveryNumberIsReadAndItsRangeErrorHasKeyAndLine) {
  const Settings defaults;
  for_each_setting(defaults, [](SettingKey key, const auto& /*member*/) {
    const std::string name(key.name);
    EXPECT_THAT(config_refusal("\n" + name + " = " + number_text(key.max + 1)),
                StartsWith("a.toml: line 2, " + name + ": "));
  });
}

TEST(ConfigFile, AMistakeIsNamedWithItsPlace) {
  const std::vector<BadText> cases{
      {"[run]\nspeed 7", "a.toml: line 2, column 7: not valid TOML"},
      {"[run]\nspeed = 7\nspeed = 8", "line 3"},
      {"[run]\nspeed = 7\nSpeed = 8", "line 3, run.Speed: this key is given twice"},
      {"[run]\nsped = 7", R"(line 2, run.sped: unknown key; did you mean "speed"?)"},
      {"[walls]", R"(did you mean "wall"?)"},
      {"[jump]\ncoyote_time = 0.1", "jump.coyote_time: unknown key; it belongs in [ground]"},
      {"[run]\ntick_rate = 30", "it belongs before the first section"},
      {"run = 7", "run: expected a table of keys, not 7"},
      {"run.speed = '7'", R"(run.speed: expected a number, not the text "7")"},
      {"run.speed = 2020-01-01", "not a date or time"},
      {"run.speed = nan", "line 1, run.speed: "},
      {"tick_rate = 60.5", "expected a whole number from 20 to 240, not 60.5"},
      {"body.layers = [0, 16]", "body.layers[1]: expected a whole number from 0 to 15"},
      {"[surfaces.mud]\nfricton = 1", R"(surfaces.mud.fricton: unknown key; did you mean "friction"?)"},
      {"[surfaces.mud]\n\nfriction = -1", "line 3, surfaces.mud.friction: "},
      {"fly = true\nversion = 2", "version 2 needs a newer Foothold"},
      {"version = 0", "version: expected a whole number"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(config_refusal(text), HasSubstr(message));
}

TEST(ConfigFile, TextThatTripsTheParsersAssertionsIsAnOrdinaryError) {
  for (const char* text : {"[[[a]]]", "[=]", "a = [}", "a = {b = ]", "[surfaces.crème]", "é = 1"}) {
    EXPECT_THAT(config_refusal(text), HasSubstr("not valid TOML"));
  }
}

TEST(ConfigFile, ALetterBeyondAsciiOutsideQuotesIsNamedWithItsPlace) {
  const std::pair<const char*, const char*> cases[] = {
      {"# é\n[surfaces.\"é\".crème]",
       R"(line 2, column 17: not valid TOML: "è" can only be in straight quotes)"},
      {"a = “ice”", R"(line 1, column 5: not valid TOML: "“" can only be)"},
      {"a = [1, 2.\"あ\"]", R"(line 1, column 12: not valid TOML: "あ" can only be)"},
      {R"(a = """\è""")", R"(line 1, column 9: not valid TOML: "è" cannot follow a backslash)"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(config_refusal(text), HasSubstr(message));
}

TEST(ConfigFile, AContinuedLineMayBeginWithAnyLetter) {
  for (const std::string letter : {"e", "è", "あ", "🙂"}) {
    std::string text = "surfaces = {a = {}, \"" + letter + "\".footstep = \"\"\"x\\\r\n  ";
    text += letter + R"("""})";
    const Surface surface = parse_settings(text, "a.toml").surfaces.back();
    EXPECT_EQ(surface.name, letter);
    EXPECT_EQ(surface.footstep, "x" + letter);
  }
}

TEST(ConfigFile, NestingAndSizeAreLimited) {
  const char* const too_deep = "nested deeper than the limit of 16";
  EXPECT_THAT(config_refusal(repeated("a.", 400'000) + "a = 1"), HasSubstr(too_deep));
  EXPECT_THAT(config_refusal("[" + repeated("'='.", 200'000) + "a]"), HasSubstr(too_deep));
  EXPECT_THAT(config_refusal("a = " + repeated("[", 400'000)), HasSubstr(too_deep));
  EXPECT_THAT(config_refusal(repeated("#\n", 600'000)), HasSubstr("larger than the limit of 1 MiB"));
}

TEST(ConfigFile, DotsAndBracketsInTextAreNotNesting) {
  const std::string noise = repeated(".[", 20);
  const std::string text = "# " + noise + "\nsurfaces.ice.footstep = \"\\\"" + noise + "\"";
  EXPECT_EQ(parse_settings(text, "a.toml").surfaces[5].footstep, '"' + noise);
}

}  // namespace
}  // namespace foothold::test
