#ifndef _WIN32
#include <sys/stat.h>
#endif

#include "foothold/files.hpp"
#include "shared/content/documents/limits.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

std::string file_refusal(const std::filesystem::path& path) {
  return refusal([&] { load_level(path); });
}

TEST(Files, WindowsLineEndsAndAByteOrderMarkAreRead) {
  EXPECT_EQ(parse_settings("\xEF\xBB\xBF[run]\r\nspeed = 3\r\n", "a").run.speed, 3);
  EXPECT_EQ(parse_level("\xEF\xBB\xBF{\r\n\"shapes\": [],\r\n\"spawns\": [[1, 2]]}", "a").spawns.size(), 1U);
}

TEST(Files, Utf16IsReadInEitherOrderWithOrWithoutAMark) {
  const std::u16string_view text = u"\uFEFFsurfaces.stone.footstep = 'é雪🦶'";
  for (const bool big_endian : {false, true}) {
    for (const std::size_t skipped : {0, 1}) {
      EXPECT_EQ(parse_settings(utf16(text.substr(skipped), big_endian), "a").surfaces[0].footstep,
                "é雪🦶");
    }
  }
}

TEST(Files, OtherEncodingsAreRefused) {
  EXPECT_THAT(refusal([] { parse_level(std::string("\xFF\xFE\0\0{\0\0\0", 8), "a"); }),
              HasSubstr("not a text file in UTF-8 or UTF-16"));
  EXPECT_THAT(refusal([] { parse_level("\xFF\xFE{", "a"); }), HasSubstr("neither UTF-8 nor UTF-16"));
}

TEST(Files, WhatIsNotAFileIsRefusedWithoutWaiting) {
  const ScratchFolder folder;
  const std::string missing = (folder.path() / "missing.json").string();
  EXPECT_EQ(file_refusal(missing), missing + ": no such file");
  EXPECT_THAT(file_refusal(folder.path()), HasSubstr("a directory"));
#ifndef _WIN32
  const std::filesystem::path pipe = folder.path() / "pipe";
  ASSERT_EQ(mkfifo(pipe.c_str(), S_IRUSR | S_IWUSR), 0);
  EXPECT_THAT(file_refusal(pipe), HasSubstr("a pipe"));
#endif
}

TEST(Files, AHugeFileIsRefusedByItsSize) {
  const ScratchFolder folder;
  const std::string path = folder.write("huge.json", "");
  std::filesystem::resize_file(path, formats::kMaxJsonBytes + 1);
  EXPECT_EQ(file_refusal(path), path + ": larger than the limit of 512 MiB");
}

TEST(Files, AWorldTakesEachPartFromItsFileOrItsDefault) {
  const World given = load_world(sample("level_v1.json"), sample("config_v1.toml"));
  EXPECT_EQ(given.level().shapes.size(), 6U);
  EXPECT_EQ(given.settings().tick_rate, 120);
  const World standard = load_world("", "");
  EXPECT_EQ(standard.level().spawns, builtin_level().spawns);
  EXPECT_EQ(standard.settings().tick_rate, 60);
}

TEST(Files, AWorldBlamesTheRightFile) {
  const ScratchFolder folder;
  const std::string fast = folder.write("fast.toml", "run.speed = 1000");
  EXPECT_THAT(refusal([&] { load_world(sample("level_v1.json"), fast); }), StartsWith(fast));
  const std::string giant = folder.write("giant.toml", "body.height = 20");
  EXPECT_THAT(refusal([&] { load_world("", giant); }), StartsWith("the built-in level: line 3, spawns[0]"));
}

}  // namespace
}  // namespace foothold::test
