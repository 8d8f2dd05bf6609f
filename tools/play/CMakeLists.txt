# What the window shows, without SDL or ImGui, so that the tests need neither.
foothold_library(play
  sources/local_match.cpp sources/offline.cpp sources/online.cpp sources/playback.cpp
  sources/sandbox.cpp sources/workshop.cpp
  view/camera.cpp view/colour.cpp view/dust.cpp view/geometry.cpp view/journal.cpp view/network_history.cpp
  view/pose.cpp view/scenery.cpp view/trace.cpp view/view.cpp)
target_link_libraries(foothold_play
  PUBLIC foothold_bot_player foothold_gizmos foothold_world_flags
  PRIVATE foothold_replay foothold_server foothold_writers Foothold::external_box2d)
foothold_optimise(2 foothold_play)

if(NOT FOOTHOLD_PLAY)
  return()
endif()

pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.22)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui>=1.86 stb)

foothold_library(window
  window/canvas.cpp window/controls.cpp window/frame_loop.cpp window/imgui_backend.cpp
  window/inspector_panel.cpp window/network_panel.cpp window/paint_actors.cpp window/paint_level.cpp
  window/screen.cpp window/status.cpp window/style.cpp window/tuning_panel.cpp window/window.cpp)
target_link_libraries(foothold_window PUBLIC foothold_play PkgConfig::imgui PkgConfig::sdl)
foothold_optimise(2 foothold_window)

foothold_program(foothold-play main.cpp program.cpp)
target_link_libraries(foothold-play PRIVATE foothold_window foothold_udp)
foothold_optimise(1 foothold-play)
if(FOOTHOLD_INSTALL)
  install(TARGETS foothold-play RUNTIME COMPONENT play EXCLUDE_FROM_ALL)
endif()
