// The race's own tools: `race_tools server`, `race_tools bots`, and the rest of `--help`.
#include <foothold/tools.hpp>

#include "course.hpp"
#include "rules.hpp"

using namespace foothold;

int main(int argc, char** argv) {
  const auto set_up = [](World& /*world*/, ServerOptions& options) { options.make_game = race::make_rules; };
  return run_tools(argc, argv, {.world = race::course(), .set_up = set_up});
}
