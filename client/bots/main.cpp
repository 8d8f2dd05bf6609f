#include "cli/program.hpp"
#include "client/bots/load_test.hpp"

int main(int argc, char** argv) {
  foothold::cli::Command program{"foothold-bots", "Play many real clients against a Foothold server."};
  foothold::add_load_test(program);
  return foothold::cli::run_program(program, argc, argv);
}
