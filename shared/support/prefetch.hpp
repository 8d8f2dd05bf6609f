#pragma once

#include <cstddef>

namespace foothold {

/// Starts loading an object, or its first `bytes`, for a caller that has other work to do meanwhile.
template <class T>
void prefetch([[maybe_unused]] const T& object, [[maybe_unused]] std::size_t bytes = sizeof(T)) {
#if defined(__GNUC__)
  constexpr std::size_t kCacheLine = 64;
  const auto* start = reinterpret_cast<const char*>(&object);
  for (std::size_t at = 0; at < bytes; at += kCacheLine) __builtin_prefetch(start + at);
  __builtin_prefetch(start + bytes - 1);
#endif
}

}  // namespace foothold
