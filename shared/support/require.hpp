#pragma once

#include "foothold/error.hpp"

namespace foothold {

/// For decoders of binary formats, whose caller knows the file and the place.
inline void require(bool condition, const char* cause) {
  if (!condition) throw InputError({}, cause);
}

}  // namespace foothold
