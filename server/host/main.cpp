#include "cli/program.hpp"
#include "server/host/serve.hpp"

int main(int argc, char** argv) {
  foothold::cli::Command program{"foothold-server", "Foothold's dedicated server."};
  foothold::add_serve(program);
  return foothold::cli::run_program(program, argc, argv);
}
