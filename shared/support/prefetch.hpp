#pragma once

namespace foothold {

/// Starts loading a small object from memory, for a caller that has other work to do meanwhile.
template <class T>
void prefetch([[maybe_unused]] const T& object) {
#if defined(__GNUC__)
  __builtin_prefetch(&object);
  __builtin_prefetch(&object + 1);
#endif
}

}  // namespace foothold
