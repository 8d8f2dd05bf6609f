#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>
#include <sstream>

#include "cli/program.hpp"
#include "foothold/error.hpp"

namespace foothold::cli {
namespace {

using ::testing::HasSubstr;

/// Programs take an empty variable for an absent one.
void set_variable(const char* name, const char* value) {
#ifdef _WIN32
  _putenv_s(name, value);
#else
  setenv(name, value, 1);
#endif
}

class CommandLine : public ::testing::Test {
 protected:
  CommandLine() {
    serve_.reads_environment = true;
    serve_.option("--link", link_, "The link").choices({"lan", "wifi"});
    serve_.option("--loss", loss_, "Percent lost").range(0, 100);
    serve_.option("-s,--seed", seed_, "The seed");
    serve_.flag("--open", open_, "Let anyone in");
    serve_.positional("FILE", file_, "The level");
    serve_.action = [] { return kExitDone; };
  }

  int run(std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "game");
    const std::ostringstream output;
    const std::ostringstream errors;
    std::streambuf* const real_output = std::cout.rdbuf(output.rdbuf());
    std::streambuf* const real_errors = std::cerr.rdbuf(errors.rdbuf());
    const int status = run_program(program_, static_cast<int>(arguments.size()), arguments.data());
    std::cout.rdbuf(real_output);
    std::cerr.rdbuf(real_errors);
    output_ = output.str();
    errors_ = errors.str();
    return status;
  }

  int size_ = 16;
  double loss_ = 0;
  std::uint64_t seed_ = 1;
  bool open_ = false;
  std::string link_;
  std::string file_;
  Command program_{"game", "A game."};
  Command& serve_ = program_.subcommand("serve", "Serve it.");
  Option& size_option_ = serve_.option("--room-size", size_, "Players in a room").range(1, 256);
  std::string output_;
  std::string errors_;
};

TEST_F(CommandLine, ValuesReachTheirVariables) {
  ASSERT_EQ(run({"serve", "--room-size", "010", "--open", "a.json", "--loss=2.5", "--link", "WiFi", "-s",
                 "18446744073709551615"}),
            kExitDone);
  EXPECT_EQ(size_, 10);
  EXPECT_TRUE(size_option_.given());
  EXPECT_TRUE(open_);
  EXPECT_EQ(file_, "a.json");
  EXPECT_EQ(loss_, 2.5);
  EXPECT_EQ(link_, "wifi");
  EXPECT_EQ(seed_, UINT64_MAX);
}

TEST_F(CommandLine, AnAbsentOptionKeepsItsDefault) {
  ASSERT_EQ(run({"serve", "a.json"}), kExitDone);
  EXPECT_EQ(size_, 16);
  EXPECT_FALSE(size_option_.given());
  EXPECT_FALSE(open_);
}

TEST_F(CommandLine, TheEnvironmentFillsInWhatTheCommandLineLeavesOut) {
  set_variable("FOOTHOLD_ROOM_SIZE", "8");
  set_variable("FOOTHOLD_OPEN", "true");
  set_variable("FOOTHOLD_LOSS", "1");
  EXPECT_EQ(run({"serve", "a.json", "--loss", "2"}), kExitDone);
  for (const char* name : {"FOOTHOLD_ROOM_SIZE", "FOOTHOLD_OPEN", "FOOTHOLD_LOSS"}) set_variable(name, "");
  EXPECT_EQ(size_, 8);
  EXPECT_TRUE(size_option_.given());
  EXPECT_TRUE(open_);
  EXPECT_EQ(loss_, 2);
}

TEST_F(CommandLine, ABadVariableIsNamed) {
  set_variable("FOOTHOLD_OPEN", "maybe");
  EXPECT_EQ(run({"serve", "a.json"}), kExitBadInput);
  set_variable("FOOTHOLD_OPEN", "");
  EXPECT_EQ(errors_, "game: FOOTHOLD_OPEN: expected true or false, not \"maybe\"\n");
}

TEST_F(CommandLine, BadUsageIsOneLineAndStatusTwo) {
  const std::vector<std::pair<std::vector<const char*>, const char*>> cases{
      {{}, "A command (serve) is required"},
      {{"serve"}, "FILE is required"},
      {{"serve", "a", "--what\never"}, "--what"},
      {{"serve", "a", "--room-size"}, "--room-size"},
      {{"serve", "a", "--room-size", "0"}, R"(--room-size: expected a whole number from 1 to 256, not "0")"},
      {{"serve", "a", "--room-size", "1.5"}, "expected a whole number"},
      {{"serve", "a", "--seed", "-1"}, "expected a whole number"},
      {{"serve", "a", "--loss", "nan"}, "expected a number from 0 to 100"},
      {{"serve", "a", "--link", "5g"}, "expected one of lan, wifi"},
  };
  for (const auto& [arguments, message] : cases) {
    EXPECT_EQ(run(arguments), kExitBadInput);
    EXPECT_THAT(errors_, HasSubstr(message));
    EXPECT_EQ(errors_.find('\n'), errors_.size() - 1);
  }
}

TEST_F(CommandLine, BadInputIsStatusTwoAndAnyOtherFailureStatusOne) {
  serve_.action = []() -> int { throw InputError("line 1", "wrong", "a.json"); };
  EXPECT_EQ(run({"serve", "a.json"}), kExitBadInput);
  EXPECT_EQ(errors_, "game: a.json: line 1: wrong\n");
  serve_.action = []() -> int { throw std::runtime_error("port in use"); };
  EXPECT_EQ(run({"serve", "a.json"}), kExitFailed);
  EXPECT_EQ(errors_, "game: port in use\n");
}

TEST_F(CommandLine, HelpShowsRangesDefaultsAndVariables) {
  EXPECT_EQ(run({"serve", "--help"}), kExitDone);
  EXPECT_THAT(output_, HasSubstr("Players in a room (1 to 256; default 16) [FOOTHOLD_ROOM_SIZE]"));
  EXPECT_EQ(run({"--version"}), kExitDone);
  EXPECT_EQ(output_, "Foothold " FOOTHOLD_VERSION "\n");
}

}  // namespace
}  // namespace foothold::cli
