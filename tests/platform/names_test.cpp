// Non-ASCII names. This program has no manifest, so on Windows it runs in a legacy code page, as a game may.
#include <foothold/foothold.h>
#include <gmock/gmock.h>

#include "foothold/replay.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/net/security/key_file.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using formats::file_name;
namespace fs = std::filesystem;

class NonAsciiFolder : public testing::Test {
 protected:
  NonAsciiFolder() { fs::copy(FOOTHOLD_SOURCE_DIR "/tests/importers/samples", folder_); }

  ScratchFolder scratch_;
  fs::path folder_ = scratch_.path() / u8"Zoë 雪 уровень 🦶";
};

TEST_F(NonAsciiFolder, TheCApiLoadsAMapWithItsTilesetAndRules) {
  fs::rename(folder_ / "cave.tmx", folder_ / u8"洞窟.tmx");
  const std::string map = file_name(folder_ / u8"洞窟.tmx");
  const std::string rules = file_name(folder_ / "rules_v1.toml");
  auto source = FOOTHOLD_INIT(foothold_world_source);
  source.level = map.c_str();
  source.rules = rules.c_str();
  foothold_world* world = nullptr;
  ASSERT_EQ(foothold_world_load(&source, &world), FOOTHOLD_OK) << foothold_last_error();
  auto info = FOOTHOLD_INIT(foothold_world_info);
  EXPECT_EQ(foothold_world_get_info(world, &info), FOOTHOLD_OK);
  EXPECT_GT(info.shapes, 1);
  foothold_world_destroy(world);

  fs::remove(folder_ / u8"洞窟.tmx");
  EXPECT_EQ(foothold_world_load(&source, &world), FOOTHOLD_ERROR_ARGUMENT);
  EXPECT_THAT(foothold_last_error(), testing::EndsWith(map + ": no such file"));
}

TEST_F(NonAsciiFolder, TheCApiReadsAKeyFile) {
  const std::string keys = file_name(folder_ / u8"clés");
  std::ofstream(folder_ / u8"clés") << key_text(TokenKey{1, 2, 3}) << '\n';
  auto options = FOOTHOLD_INIT(foothold_listen_options);
  options.key_file = keys.c_str();
  foothold_transport* transport = nullptr;
  ASSERT_EQ(foothold_udp_listen("localhost:0", &options, nullptr, &transport), FOOTHOLD_OK)
      << foothold_last_error();
  foothold_transport_destroy(transport);
}

TEST_F(NonAsciiFolder, ARecordingIsWrittenAndPlayed) {
  const fs::path recordings = folder_ / u8"録画";
  {
    Stage stage(flat_world(), {.recorder = std::make_shared<Recorder>(file_name(recordings))});
    stage.join();
    stage.run_for(5s);
  }
  ASSERT_FALSE(fs::is_empty(recordings));
  Replay replay(file_name(fs::directory_iterator(recordings)->path()));
  EXPECT_FALSE(replay.info().cut_short);
  EXPECT_GT(replay.info().last, Tick{200});
  EXPECT_FALSE(replay.verify());
}

}  // namespace
}  // namespace foothold::test
