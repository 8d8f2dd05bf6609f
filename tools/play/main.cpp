#include "cli/program.hpp"
#include "tools/play/program.hpp"

int main(int argc, char** argv) {
  foothold::cli::Command program{"foothold-play", "Play, inspect and tune Foothold's movement in a window."};
  foothold::play::add_window(program);
  return foothold::cli::run_program(program, argc, argv);
}
