// Between Variants and the C API's plain types. The structs' conversions are generated from these.
#pragma once

#include <concepts>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "bindings/godot/native/variant.hpp"
#include "foothold/foothold.h"

namespace foothold::godot {

Variant to_variant(bool value);
Variant to_variant(double value);
Variant to_variant(const char* text);
Variant to_variant(foothold_vector vector);
Variant to_variant(foothold_point point);

/// An unsigned id keeps its 64 bits, and so may be negative in a script.
template <std::integral Integer>
Variant to_variant(Integer value) {
  return Variant::of(GDEXTENSION_VARIANT_TYPE_INT, static_cast<std::int64_t>(value));
}

/// A script holds a handle as a number. The C API checks every one, so a wrong number is only an error.
inline Variant from_handle(const void* handle) { return to_variant(reinterpret_cast<std::intptr_t>(handle)); }

// Each of these throws, naming `place`, for a value of another type or out of range.

[[noreturn]] void refuse(const char* place, const char* expected);
bool to_bool(const Variant& value, const char* place);
std::int64_t to_int64(const Variant& value, const char* place);
double to_double(const Variant& value, const char* place);
foothold_vector to_vector(const Variant& value, const char* place);
foothold_point to_point(const Variant& value, const char* place);
std::span<const std::uint8_t> to_bytes(const Variant& value, const char* place);
/// Fewer bytes than `length` leave the rest as it is.
void copy_bytes(const Variant& value, void* target, std::size_t length, const char* place);
/// An object's id, as a callback's `user`. The script keeps the object alive.
void* to_user(const Variant& value, const char* place);

template <std::integral Integer>
Integer to_integer(const Variant& value, const char* place) {
  const std::int64_t number = to_int64(value, place);
  if (sizeof(Integer) < sizeof(number) && !std::in_range<Integer>(number))
    refuse(place, "a number in the range of its type");
  return static_cast<Integer>(number);
}

template <class Handle>
Handle* to_handle(const Variant& value, const char* place) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is never followed unchecked.
  return reinterpret_cast<Handle*>(static_cast<std::intptr_t>(to_int64(value, place)));
}

/// Owns what one call's arguments point to.
class Scratch {
 public:
  template <class Value>
  const Value* keep(Value value) {
    auto kept = std::make_shared<Value>(std::move(value));
    kept_.push_back(kept);
    return kept.get();
  }
  const char* text(const Variant& value, const char* place);
  /// Of a PackedStringArray.
  const char* const* texts(const Variant& value, std::uint32_t& count, const char* place);

 private:
  std::vector<std::shared_ptr<const void>> kept_;
};

/// A Dictionary that is being read into a struct. What it leaves out stays zero.
class Fields {
 public:
  Fields(const Variant& table, const char* place);
  std::optional<Variant> take(const Variant& key);
  /// Throws if a key was never taken.
  void finish() const;

 private:
  const Variant& table_;
  const char* place_;
  std::int64_t taken_ = 0;
};

}  // namespace foothold::godot
