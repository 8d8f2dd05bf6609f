foothold_library(bot bots/bot.cpp)
target_link_libraries(foothold_bot PUBLIC foothold_math)
