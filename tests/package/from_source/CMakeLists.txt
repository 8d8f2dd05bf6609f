# A game that takes Foothold as source: from the git repository at URL, or else from the folder CHECKOUT.
cmake_minimum_required(VERSION 3.25)
project(FromSource LANGUAGES C CXX)

if(URL)
  include(FetchContent)
  FetchContent_Declare(Foothold GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(Foothold)
else()
  add_subdirectory(${CHECKOUT} ${CHECKOUT}/../foothold-build)
endif()

set(examples ${Foothold_SOURCE_DIR}/examples)
add_executable(hosting ${examples}/hosting/main.cpp)
target_link_libraries(hosting PRIVATE Foothold::client Foothold::server)

add_executable(version ../c_only/version.c)
target_link_libraries(version PRIVATE Foothold::c)

if(FOOTHOLD_HOST)
  set(race ${examples}/race)
  add_executable(race_tools ${race}/course.cpp ${race}/rules.cpp ${race}/score.cpp ${race}/tools.cpp)
  target_link_libraries(race_tools PRIVATE Foothold::tools)
endif()
