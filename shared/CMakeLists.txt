# Each layer links only those before it.
add_subdirectory(math)
add_subdirectory(world)
add_subdirectory(controller)
add_subdirectory(gizmos)
add_subdirectory(documents)
add_subdirectory(importers)
add_subdirectory(formats)

if(FOOTHOLD_CORE_ONLY)
  return()
endif()

add_subdirectory(platform)
add_subdirectory(protocol)
add_subdirectory(replay)
add_subdirectory(transport)
add_subdirectory(security)
add_subdirectory(udp)
