#include "cli/program.hpp"
#include "tools/command/subcommands.hpp"

int main(int argc, char** argv) {
  foothold::cli::Command program{"foothold", "Tools for Foothold's controller and netcode."};
  foothold::tools::add_sim(program);
  foothold::tools::add_netsim(program);
  foothold::tools::add_level(program);
  foothold::tools::add_replay(program);
  foothold::tools::add_token(program);
  return foothold::cli::run_program(program, argc, argv);
}
