// The race as a dedicated server, with the flags of foothold-server.
#include <foothold/host.hpp>

#include "course.hpp"
#include "rules.hpp"

int main(int argc, char** argv) {
  return foothold::run_dedicated_server(argc, argv,
                                        [](foothold::World& world, foothold::ServerOptions& options) {
                                          world = race::course();
                                          options.make_game = race::make_rules;
                                        });
}
