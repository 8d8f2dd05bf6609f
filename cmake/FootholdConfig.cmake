# What find_package(Foothold) reads. The components are the targets' names: shared, client, server, host, tools,
# window, c, c_dedicated, c_window and c_static.
#
# Without COMPONENTS it gives them all, though Foothold::host, Foothold::tools and Foothold::window only where
# their libraries are found.
# With only the C libraries as COMPONENTS, it looks for no other library.
if(CMAKE_VERSION VERSION_LESS 3.18)
  set(Foothold_NOT_FOUND_MESSAGE "Foothold needs CMake 3.18 or later")
  set(Foothold_FOUND FALSE)
  return()
endif()

include(CMakeFindDependencyMacro)

include(${CMAKE_CURRENT_LIST_DIR}/FootholdCTargets.cmake)

if(NOT Foothold_FIND_COMPONENTS MATCHES "^(c(_[a-z]+)?;)*c(_[a-z]+)?$")
  find_dependency(Threads)
  include(${CMAKE_CURRENT_LIST_DIR}/FootholdDependencies.cmake)
  foothold_find_libraries(foothold_problems box2d enet pugixml sodium zlib zstd)
  if(foothold_problems)
    set(Foothold_NOT_FOUND_MESSAGE "${foothold_problems}")
    set(Foothold_FOUND FALSE)
    return()
  endif()
  include(${CMAKE_CURRENT_LIST_DIR}/FootholdTargets.cmake)

  if(NOT Foothold_FIND_COMPONENTS OR "host" IN_LIST Foothold_FIND_COMPONENTS OR "tools" IN_LIST Foothold_FIND_COMPONENTS)
    set(foothold_web_libraries "")
    include(${CMAKE_CURRENT_LIST_DIR}/FootholdWeb.cmake OPTIONAL)
    foothold_find_libraries(foothold_problems httplib spdlog ${foothold_web_libraries})
    if(NOT foothold_problems)
      include(${CMAKE_CURRENT_LIST_DIR}/FootholdHostTargets.cmake OPTIONAL)
    endif()
  endif()

  if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/FootholdWindowTargets.cmake AND
      (NOT Foothold_FIND_COMPONENTS OR "window" IN_LIST Foothold_FIND_COMPONENTS))
    foothold_find_libraries(foothold_window_problems imgui sdl stb)
    string(APPEND foothold_problems "${foothold_window_problems}")
    if(NOT foothold_window_problems)
      include(${CMAKE_CURRENT_LIST_DIR}/FootholdWindowTargets.cmake)
    endif()
  endif()
endif()

foreach(foothold_component IN LISTS Foothold_FIND_COMPONENTS)
  if(TARGET Foothold::${foothold_component})
    set(Foothold_${foothold_component}_FOUND TRUE)
  elseif(Foothold_FIND_REQUIRED_${foothold_component})
    set(Foothold_NOT_FOUND_MESSAGE "There is no Foothold::${foothold_component}. \
The components are shared, client, server and c; host, tools and c_dedicated, which need spdlog and cpp-httplib; \
window and c_window, which need SDL and Dear ImGui, in a package that was built with FOOTHOLD_PLAY; and \
c_static, in a package that was built with FOOTHOLD_FETCH_DEPENDENCIES.\n${foothold_problems}")
    set(Foothold_FOUND FALSE)
  endif()
endforeach()
