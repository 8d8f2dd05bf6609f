# What the window shows, without SDL or ImGui, so that the tests need neither.
foothold_library(play
  sources/blend.cpp sources/hosted.cpp sources/local_match.cpp sources/object_tracks.cpp sources/offline.cpp
  sources/online.cpp sources/playback.cpp sources/sandbox.cpp sources/workshop.cpp
  view/bodies.cpp view/camera.cpp view/colour.cpp view/dust.cpp view/geometry.cpp view/impacts.cpp view/journal.cpp
  view/network_history.cpp view/pose.cpp view/scenery.cpp view/trace.cpp view/view.cpp)
target_include_directories(foothold_play PUBLIC include)
target_link_libraries(foothold_play
  PUBLIC foothold_game_parts foothold_timeline foothold_world_flags
  PRIVATE foothold_replay foothold_writers Foothold::external_box2d)
foothold_optimise(2 foothold_play)

if(NOT FOOTHOLD_PLAY)
  return()
endif()

foothold_library(window program.cpp
  window/canvas.cpp window/controls.cpp window/frame_loop.cpp window/imgui_backend.cpp
  window/inspector_panel.cpp window/network_panel.cpp window/paint_actors.cpp window/paint_game.cpp
  window/paint_level.cpp window/paint_objects.cpp window/paint_terrain.cpp window/screen.cpp window/status.cpp
  window/style.cpp window/tuning_panel.cpp window/window.cpp)
target_link_libraries(foothold_window
  PUBLIC foothold_play PRIVATE foothold_udp Foothold::external_imgui Foothold::external_sdl Foothold::external_stb)
foothold_optimise(2 foothold_window)
foothold_public_target(window foothold_window Foothold::client Foothold::server)
# It gives `run_tools` its `play`.
target_compile_definitions(foothold_public_window INTERFACE FOOTHOLD_LINKS_WINDOW)

foothold_program(foothold-play main.cpp)
target_link_libraries(foothold-play PRIVATE foothold_window)

if(FOOTHOLD_INSTALL)
  # In a set of its own, so that only a game which links it needs SDL.
  foothold_install_with_layers(FootholdWindowTargets foothold_public_window)
  install(EXPORT FootholdWindowTargets NAMESPACE Foothold:: DESTINATION ${package_folder} COMPONENT libraries)
  install(TARGETS foothold-play RUNTIME COMPONENT play EXCLUDE_FROM_ALL)
endif()
