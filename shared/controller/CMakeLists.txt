foothold_library(controller
  controller.cpp names.cpp state.cpp tick.cpp
  sensing/candidate_cache.cpp sensing/edges.cpp sensing/ground.cpp sensing/hazards.cpp sensing/movers.cpp
  sensing/one_way.cpp sensing/ray.cpp sensing/report.cpp sensing/surroundings.cpp sensing/sweep.cpp
  game/ability.cpp game/actions.cpp game/command.cpp
  motion/character.cpp motion/corners.cpp motion/fly.cpp motion/footing.cpp motion/jumps.cpp
  motion/landing.cpp motion/nudge.cpp motion/platforms.cpp motion/shove.cpp motion/stops.cpp motion/walk.cpp motion/walker.cpp motion/walls.cpp
  modes/airborne.cpp modes/climb.cpp modes/dash.cpp modes/dead.cpp modes/machine.cpp modes/on_foot.cpp
  modes/wall_grab.cpp modes/wall_slide.cpp)
target_link_libraries(foothold_controller PUBLIC foothold_world)
# GCC would load as one vector what was just stored as two coordinates, and each such load stalls.
target_compile_options(foothold_controller PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
