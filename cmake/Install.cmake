# The installed package: the public targets with the layers under them, their headers, and the programs.
# It is included before the tests, so nothing of theirs is in it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Foothold)
# These are compiled into the layers, so a game does not need them.
set(header_only foothold_asio foothold_schemas)

# Installs a target in the export set SET, with its public headers and each layer under it that is in no set yet.
function(foothold_install_with_layers set target)
  get_target_property(installed ${target} FOOTHOLD_INSTALLED)
  if(installed)
    return()
  endif()
  set_target_properties(${target} PROPERTIES FOOTHOLD_INSTALLED ON)

  get_property(folders TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  foreach(folder IN LISTS folders)
    install(DIRECTORY ${folder}/foothold TYPE INCLUDE COMPONENT libraries)
  endforeach()
  set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${folders}>")

  get_property(layers GLOBAL PROPERTY FOOTHOLD_LAYERS)
  get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  set(exported_links)
  foreach(link IN LISTS links)
    string(REGEX REPLACE "^\\$<LINK_ONLY:(.*)>$" "\\1" library "${link}")
    if(library IN_LIST header_only)
      set(link "$<BUILD_INTERFACE:${link}>")
    elseif(library IN_LIST layers)
      string(REPLACE foothold_ detail_ private_name ${library})
      set_target_properties(${library} PROPERTIES EXPORT_NAME ${private_name})
      foothold_install_with_layers(${set} ${library})
    endif()
    list(APPEND exported_links "${link}")
  endforeach()
  set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES "${exported_links}")

  install(TARGETS ${target} EXPORT ${set}
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/foothold COMPONENT libraries
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endfunction()

foreach(name shared client server)
  foothold_install_with_layers(FootholdTargets foothold_public_${name})
endforeach()
if(FOOTHOLD_HOST)
  # The tools and the window share these, and neither needs the other.
  foreach(name game_parts world_flags)
    set_target_properties(foothold_${name} PROPERTIES EXPORT_NAME detail_${name})
    foothold_install_with_layers(FootholdTargets foothold_${name})
  endforeach()
endif()
install(EXPORT FootholdTargets NAMESPACE Foothold:: DESTINATION ${package_folder} COMPONENT libraries)

if(FOOTHOLD_HOST)
  foothold_install_with_layers(FootholdHostTargets foothold_public_host)
  foothold_install_with_layers(FootholdHostTargets foothold_public_tools)
  install(EXPORT FootholdHostTargets NAMESPACE Foothold:: DESTINATION ${package_folder} COMPONENT libraries)
  if(FOOTHOLD_WEB)
    file(CONFIGURE OUTPUT FootholdWeb.cmake CONTENT "set(foothold_web_libraries crypto ssl usrsctp)\n")
    install(FILES ${PROJECT_BINARY_DIR}/FootholdWeb.cmake DESTINATION ${package_folder} COMPONENT libraries)
  endif()
endif()

foreach(name c c_dedicated c_static c_window)
  if(TARGET foothold_${name})
    set_target_properties(foothold_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS foothold_${name} EXPORT FootholdCTargets
      ARCHIVE COMPONENT libraries LIBRARY COMPONENT libraries RUNTIME COMPONENT libraries
      INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
install(EXPORT FootholdCTargets NAMESPACE Foothold:: DESTINATION ${package_folder} COMPONENT libraries)
install(DIRECTORY bindings/c/include/foothold TYPE INCLUDE COMPONENT libraries)
install(FILES bindings/api.json DESTINATION ${CMAKE_INSTALL_DATADIR}/foothold COMPONENT libraries)
install(DIRECTORY bindings/csharp/ DESTINATION ${CMAKE_INSTALL_DATADIR}/foothold/csharp COMPONENT libraries
  FILES_MATCHING PATTERN *.cs PATTERN *.asmdef)

# Relative to the file's own place, so that the package can be moved.
file(RELATIVE_PATH headers_from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/foothold.pc.in foothold.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/foothold.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT libraries)

# A game that was written for one release builds with every later one.
write_basic_package_version_file(FootholdConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/FootholdConfig.cmake ${PROJECT_BINARY_DIR}/FootholdConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT libraries)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/foothold RENAME copyright COMPONENT libraries)

get_property(programs GLOBAL PROPERTY FOOTHOLD_EXECUTABLES)
install(TARGETS ${programs} RUNTIME COMPONENT programs)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Pack.cmake)
endif()
