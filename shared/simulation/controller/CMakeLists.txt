file(GLOB modes CONFIGURE_DEPENDS modes/*.cpp)
foothold_library(controller
  controller.cpp state/names.cpp state/state.cpp tick/move.cpp tick/stance.cpp tick/tick.cpp
  sensing/bodies.cpp sensing/candidate_cache.cpp sensing/company.cpp sensing/edges.cpp sensing/ground.cpp
  sensing/hazards.cpp sensing/movers.cpp
  sensing/one_way.cpp sensing/ray.cpp sensing/report.cpp sensing/surroundings.cpp sensing/sweep.cpp
  game/ability.cpp game/actions.cpp game/command.cpp
  motion/character.cpp motion/corners.cpp motion/drift.cpp motion/fly.cpp motion/footing.cpp motion/give_way.cpp
  motion/jumps.cpp motion/regions.cpp motion/slide.cpp
  motion/landing.cpp motion/nudge.cpp motion/platforms.cpp motion/shove.cpp motion/stops.cpp motion/walk.cpp
  motion/walker.cpp motion/walls.cpp
  ${modes})
target_link_libraries(foothold_controller PUBLIC foothold_world)
# GCC would load as one vector what was just stored as two coordinates, and each such load stalls.
target_compile_options(foothold_controller PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# The target is one large file of small steps. Within its usual limits GCC inlines too few, which costs a tenth of a tick.
foreach(limit inline-unit-growth=200 max-inline-insns-auto=80 max-inline-insns-single=400 large-stack-frame-growth=5000)
  target_compile_options(foothold_controller PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=${limit}>)
endforeach()
