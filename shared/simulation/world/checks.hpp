// Errors that name their place in a level.
#pragma once

#include <cstddef>
#include <string>

#include "foothold/error.hpp"

namespace foothold {

/// Runs `check`, and gives any error the place `list[index]key`.
template <class Check>
void at_place(const char* list, std::size_t index, const char* key, Check check) {
  try {
    check();
  } catch (const InputError& error) {
    throw InputError(std::string(list) + "[" + std::to_string(index) + "]" + key, error.cause());
  }
}

inline void check_count(const char* place, std::size_t count, std::size_t limit, const char* what) {
  if (count <= limit) return;
  throw InputError(place,
                   std::to_string(count) + " " + what + " are too many: at most " + std::to_string(limit));
}

}  // namespace foothold
