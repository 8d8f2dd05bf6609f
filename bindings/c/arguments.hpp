// Checks of what a caller passes, and the reading and writing of structs that can grow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "foothold/c/character.h"

namespace foothold::c {

/// Throws `InputError`.
[[noreturn]] void refuse(std::string_view name, std::string_view cause);

template <class T>
T& required(T* pointer, std::string_view name) {
  if (pointer == nullptr) refuse(name, "it is null");
  return *pointer;
}

inline std::string_view required_text(const char* text, std::string_view name) {
  return &required(text, name);
}
inline std::string optional_text(const char* text) { return text != nullptr ? text : ""; }

[[noreturn]] void refuse_number(std::string_view name, std::int64_t value, std::int64_t min,
                                std::int64_t max);

template <class T = std::int64_t>
T ranged(std::int64_t value, std::int64_t min, std::int64_t max, std::string_view name) {
  if (value < min || value > max) refuse_number(name, value, min, max);
  return static_cast<T>(value);
}

double finite_number(double value, std::string_view name);

/// Whether a list has this index. `FOOTHOLD_NO_ID` is in none, and anything lower is refused.
inline bool is_listed(std::int32_t index, std::size_t count, std::string_view name = "index") {
  return ranged(index, -1, INT32_MAX, name) >= 0 && static_cast<std::size_t>(index) < count;
}

/// What every release's size of a struct is a multiple of.
template <class T>
inline constexpr std::size_t kSizeStep = alignof(T);
/// It was released with 60 bytes, before it had a field of 8.
template <>
inline constexpr std::size_t kSizeStep<foothold_ground> = 4;

/// The caller's `size`, which must not cut a field in two.
std::size_t checked_size(const void* given, std::size_t alignment, std::string_view name);
void read_sized(const void* given, std::size_t size, void* known, std::size_t known_size,
                std::string_view name);
void write_sized(void* given, std::size_t size, const void* known, std::size_t known_size);

/// A caller's struct, at the size that this library knows.
template <class T>
T read(const T* given, std::string_view name) {
  T known{};
  read_sized(given, checked_size(given, kSizeStep<T>, name), &known, sizeof known, name);
  if constexpr (requires { known.reserved; }) {
    if (known.reserved != 0) refuse(name, "its reserved field is not zero");
  }
  return known;
}

template <class T>
T read_optional(const T* given, std::string_view name) {
  return given != nullptr ? read(given, name) : T{};
}

/// A caller's struct to fill in. It is checked at once, so that a call can fail before it changes anything.
template <class T>
class Answer {
 public:
  Answer(T* given, std::string_view name) : given_(given), size_(checked_size(given, kSizeStep<T>, name)) {}

  static Answer optional(T* given, std::string_view name) {
    return given != nullptr ? Answer(given, name) : Answer();
  }

  /// `index` counts in an array of the caller's structs.
  void give(const T& known, std::size_t index = 0) const {
    if (given_ != nullptr)
      write_sized(reinterpret_cast<char*>(given_) + index * size_, size_, &known, sizeof known);
  }

 private:
  Answer() = default;

  T* given_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace foothold::c
