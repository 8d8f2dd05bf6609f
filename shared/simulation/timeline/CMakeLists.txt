foothold_library(timeline island.cpp timeline.cpp)
target_link_libraries(foothold_timeline PUBLIC foothold_contact)
