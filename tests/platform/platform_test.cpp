// What every system's version of shared/support/platform must do.
#include <gtest/gtest.h>

#include <cerrno>
#include <thread>

#include "cli/replace_file.hpp"
#include "foothold/error.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/support/platform/files.hpp"
#include "shared/support/platform/process.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

class PlatformFiles : public testing::Test {
 protected:
  ScratchFolder folder_;
  // No code page but UTF-8 has all of these.
  fs::path path_ = folder_.path() / u8"é雪🦶.bin";
};

void finish(std::FILE* file, const char* text) {
  ASSERT_NE(file, nullptr);
  std::fseek(file, 0, SEEK_END);
  std::fputs(text, file);
  EXPECT_TRUE(platform::flush_to_disk(file));
  EXPECT_EQ(std::fclose(file), 0);
}

TEST_F(PlatformFiles, BytesAreWrittenAsTheyAreUnderAnyName) {
  finish(platform::create_file(path_), "a\n\x1A");
  finish(platform::open_existing_file(path_), "b\r\n");
  EXPECT_EQ(file_contents(path_),
            "a\n\x1A"
            "b\r\n");
  EXPECT_EQ(fs::directory_iterator(folder_.path())->path(), path_);
}

TEST_F(PlatformFiles, CreatingReplacesNothingAndOpeningMakesNothing) {
  EXPECT_EQ(platform::open_existing_file(path_), nullptr);
  EXPECT_EQ(errno, ENOENT);
  finish(platform::create_file(path_), "first");
  for (const platform::Readers readers : {platform::Readers::usual, platform::Readers::owner_only}) {
    EXPECT_EQ(platform::create_file(path_, readers), nullptr);
    EXPECT_EQ(errno, EEXIST);
  }
  EXPECT_EQ(file_contents(path_), "first");
}

TEST_F(PlatformFiles, AReplacedFileHasTheNewBytesAndLeavesNoDraft) {
  cli::replace_file(formats::file_name(path_), "the old bytes");
  cli::replace_file(formats::file_name(path_), "new\n");
  EXPECT_EQ(file_contents(path_), "new\n");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder_.path()), {}), 1);
  EXPECT_THROW(cli::replace_file(formats::file_name(path_ / "below"), ""), InputError);
  EXPECT_THROW(cli::replace_file(formats::file_name(folder_.path()), ""), InputError);
}

TEST_F(PlatformFiles, ASecretIsNeverOverwritten) {
  cli::write_new_secret(formats::file_name(path_), "key");
  EXPECT_THROW(cli::write_new_secret(formats::file_name(path_), "another"), InputError);
  EXPECT_EQ(file_contents(path_), "key");
}

TEST(PlatformProcess, CpuTimeCountsWorkAndNotSleep) {
  const auto before = platform::cpu_time();
  std::this_thread::sleep_for(300ms);
  const auto rested = platform::cpu_time();
  EXPECT_LT(rested - before, 150ms);
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (platform::cpu_time() == rested) ASSERT_LT(std::chrono::steady_clock::now(), deadline);
}

}  // namespace
}  // namespace foothold::test
