# Installs FootholdDependencies.cmake, which gives the installed package its foothold_find_libraries.
# What was built from source is installed with Foothold. The rest is looked for again on the game's machine.
if(NOT FOOTHOLD_INSTALL)
  return()
endif()

include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Foothold)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/System.cmake RENAME FootholdDependencies.cmake
  DESTINATION ${package_folder} COMPONENT libraries)

get_property(externals GLOBAL PROPERTY FOOTHOLD_EXTERNALS)
if(FOOTHOLD_FETCH_DEPENDENCIES AND FOOTHOLD_HOST)
  list(APPEND externals foothold_external_httplib foothold_external_spdlog)
endif()
if(externals)
  install(TARGETS ${externals} EXPORT FootholdExternalTargets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/foothold COMPONENT libraries)
  install(EXPORT FootholdExternalTargets NAMESPACE Foothold:: DESTINATION ${package_folder} COMPONENT libraries)
endif()

get_property(fetched GLOBAL PROPERTY FOOTHOLD_FETCHED)
list(REMOVE_ITEM fetched googletest)
foreach(name IN LISTS fetched)
  install(FILES ${FOOTHOLD_${name}_LICENCE} RENAME ${FOOTHOLD_${name}_TITLE}.txt
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/foothold/third-party COMPONENT libraries)
endforeach()
