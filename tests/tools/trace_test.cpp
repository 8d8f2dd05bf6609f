#include "tools/command/trace.hpp"

#include <gmock/gmock.h>

namespace foothold::test {
namespace {

TEST(TraceRow, TellsOfAWarpsOffsetAndOfACrouchUpsideDown) {
  CharacterState state;
  state.mode = Mode::crouch;
  state.crouched = state.upside_down = 1;
  StepResult result;
  result.events.push({.tick = {}, .type = EventType::warped, .position = to_position({-20, 0.5})});
  const std::string row = tools::trace_row(World(Level{}), Tick{}, 0, state, result, {});
  EXPECT_THAT(row,
              testing::HasSubstr(R"("mode":"crouch","facing":"right","crouched":true,"upside_down":true,)"));
  EXPECT_THAT(row, testing::EndsWith("[{\"type\":\"warped\",\"offset\":[-20.000000,0.500000]}]}\n"));
}

}  // namespace
}  // namespace foothold::test
