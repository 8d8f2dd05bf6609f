// Seeded damage to good files. Most of the worth is under the sanitizers.
#include "foothold/files.hpp"
#include "shared/content/formats/scenario.hpp"
#include "shared/support/random.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

std::string damaged(std::string text, Random& random) {
  constexpr std::string_view kSyntax = "[]{}\"'\\,.:=#/*+-_ \r\n0019eExnT\xFF";
  const auto below = [&](std::size_t size) {
    return static_cast<std::size_t>(random.between(0, static_cast<int>(size) - 1));
  };
  for (int edits = random.between(1, 3); edits > 0; --edits) {
    const std::size_t at = below(text.size());
    const std::size_t removed = below(3);
    text.replace(at, removed, 1, kSyntax[below(kSyntax.size())]);
  }
  if (random.chance(0.1)) text.resize(below(text.size()));
  return text;
}

// Any exception but an `InputError` fails the test too.
template <class Parse>
void expect_loaded_or_refused(const char* name, Parse parse) {
  constexpr int kTries = 3'000;
  const std::string good = file_contents(sample(name));
  Random random(1);
  int accepted = 0;
  for (int i = 0; i < kTries; ++i) {
    const std::string text = damaged(good, random);
    const std::string message = refusal([&] { parse(text); });
    if (message == "accepted") ++accepted;
    ASSERT_EQ(message.find_first_of("\r\n\xFF"), std::string::npos) << text;
  }
  EXPECT_GT(accepted, 0);
  EXPECT_LT(accepted, kTries / 2);
}

TEST(DamagedFile, ALevelLoadsOrGetsOneLine) {
  for (const char* name : {"level_v1.json", "terrain_v1.json"})
    expect_loaded_or_refused(name, [](const std::string& text) { return World(parse_level(text, "a")); });
}

TEST(DamagedFile, ALevelWithCratesAndTriggersLoadsOrGetsOneLine) {
  Settings settings;
  settings.contact.enabled = true;
  expect_loaded_or_refused("contact_v1.json",
                           [&](const std::string& text) { return World(parse_level(text, "a"), settings); });
}

TEST(DamagedFile, AConfigLoadsOrGetsOneLine) {
  expect_loaded_or_refused("config_v1.toml", [](const std::string& text) { parse_settings(text, "a"); });
}

TEST(DamagedFile, AScenarioLoadsOrGetsOneLine) {
  for (const char* name : {"scenario_v1.json", "moment_v1.json"}) {
    expect_loaded_or_refused(
        name, [](const std::string& text) { formats::parse_scenario(text, sample("a.json")); });
  }
}

}  // namespace
}  // namespace foothold::test
