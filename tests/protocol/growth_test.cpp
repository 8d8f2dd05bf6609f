// What lets the formats grow. `./run test growth` goes further, and really adds one of each kind of thing.
#include <gmock/gmock.h>

#include <fstream>

#include "foothold/error.hpp"
#include "shared/net/protocol/commands.hpp"
#include "shared/net/protocol/settings_codec.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(SettingKeys, AreSentOnlyForWhatDiffersFromTheDefault) {
  Settings standard;
  Settings profile;
  standard.jump.height = 3;
  profile.ground.probe_width = 0.25;
  const SettingKeys keys = keys_in_use(standard, {&profile, 1});
  EXPECT_THAT(keys, ElementsAre("ground.probe_width", "jump.height", "tick_rate"));
  std::vector<std::int64_t> values;
  append_values(profile, keys, values);
  EXPECT_THAT(values, ElementsAre(250'000, 2'500'000, 60'000'000));
}

TEST(SettingKeys, MayComeInAnyOrderAndTheMissingKeepTheirDefaults) {
  const Settings settings =
      settings_from({"wall.enabled", "run.speed"}, std::array<std::int64_t, 2>{0, 9'500'000});
  EXPECT_FALSE(settings.wall.enabled);
  EXPECT_EQ(settings.run.speed, 9.5);
  EXPECT_EQ(settings.jump.height, Settings{}.jump.height);
}

TEST(SettingKeys, FromANewerReleaseAreRefusedByName) {
  EXPECT_THAT([] { settings_from({"glide.speed"}, std::array<std::int64_t, 1>{}); },
              ThrowsMessage<InputError>(HasSubstr(R"("glide.speed", which needs a newer release)")));
  EXPECT_THROW(settings_from({"run.speed", "run.speed"}, std::array<std::int64_t, 2>{}), InputError);
  EXPECT_THROW(settings_from({"run.speed"}, {}), InputError);
}

/// Recordings leave out what is at its default, so to change a default would change what they mean.
TEST(SettingKeys, OfVersionOneKeepTheirNamesOrderAndDefaults) {
  std::vector<std::int64_t> values;
  append_values({}, version_1_keys(), values);
  std::uint64_t digest = 0;
  for (const std::int64_t value : values) digest = digest * 1'000'003 + static_cast<std::uint64_t>(value);
  EXPECT_EQ(values.size(), 41U);
  EXPECT_EQ(digest, 7'506'835'174'232'644'208U);
}

TEST(CommandKinds, AllTravelAndAnUnknownOneFailsTheReader) {
  std::vector<Command> sent;
  for (std::size_t kind = 0; kind < command_types().size(); ++kind) {
    Command& command = sent.emplace_back(Command{{1}, static_cast<Command::Kind>(kind)});
    if (command.kind == Command::Kind::join) command.player = PlayerId{7};
  }
  BitWriter writer;
  write_commands(writer, sent, {0}, 1);
  BitReader reader(writer.bytes());
  std::vector<Command> received;
  read_commands(reader, {0}, {1}, received, 1);
  EXPECT_FALSE(reader.failed());
  EXPECT_EQ(received, sent);

  writer.clear();
  writer.put(flag_code(true) + number_code(0, 2) + number_code(std::ssize(command_types()), 3) + Code{0, 8});
  BitReader newer(writer.bytes());
  read_commands(newer, {0}, {1}, received);
  EXPECT_TRUE(newer.failed());
}

/// The names of a C enum's values, without its prefix and in lower case, by their numbers.
std::vector<std::string> names_in_c(const std::string& prefix) {
  std::vector<std::string> names;
  const Json api = Json::parse(std::ifstream(FOOTHOLD_SOURCE_DIR "/bindings/api.json"));
  for (const Json& each : api["enums"]) {
    if (each["name"] != prefix) continue;
    names.resize(each["values"].size());
    for (const Json& value : each["values"])
      names.at(value["value"]) = lower_case(value["name"].get<std::string>().substr(prefix.size() + 1));
  }
  return names;
}

TEST(ModesAndEvents, HaveTheSameNamesAndNumbersInC) {
  EXPECT_THAT(names_in_c("FOOTHOLD_MODE"), ElementsAreArray(detail::kModeNames));
  EXPECT_THAT(names_in_c("FOOTHOLD_EVENT"), ElementsAreArray(detail::kEventNames));
}

}  // namespace
}  // namespace foothold::test
