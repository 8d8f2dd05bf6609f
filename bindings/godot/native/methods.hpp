// The static methods of the class FootholdNative: one for each C function that the add-on's scripts call.
#pragma once

#include "bindings/godot/native/conversions.hpp"

namespace foothold::godot {

using Arguments = std::span<const Variant* const>;

struct Method {
  const char* name;
  std::size_t argument_count;
  /// It throws for a bad argument, and for an error of the C API.
  Variant (*run)(Arguments arguments);
  /// One that makes a handle often fails for the player's reasons, so the script reports its `last_error`.
  bool prints_errors;
};

std::span<const Method> methods();

/// Keys and callbacks' names are made into StringNames once, and must be freed before Godot stops.
void make_names();
void free_names();

}  // namespace foothold::godot
