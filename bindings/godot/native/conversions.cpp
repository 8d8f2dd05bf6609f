#include "bindings/godot/native/conversions.hpp"

#include <algorithm>
#include <stdexcept>

namespace foothold::godot {
namespace {

struct Vector2 {
  float x, y;
};

template <class Value>
Value contents_of(const Variant& value, GDExtensionVariantType type, const char* place,
                  const char* expected) {
  if (value.type() != type) refuse(place, expected);
  return *static_cast<const Value*>(value.contents());
}

}  // namespace

Variant to_variant(bool value) { return Variant::of<GDExtensionBool>(GDEXTENSION_VARIANT_TYPE_BOOL, value); }

Variant to_variant(double value) { return Variant::of(GDEXTENSION_VARIANT_TYPE_FLOAT, value); }

Variant to_variant(const char* text) { return Variant::string(text); }

Variant to_variant(foothold_vector vector) { return Variant::of(GDEXTENSION_VARIANT_TYPE_VECTOR2I, vector); }

Variant to_variant(foothold_point point) {
  return Variant::of(GDEXTENSION_VARIANT_TYPE_VECTOR2,
                     Vector2{static_cast<float>(point.x), static_cast<float>(point.y)});
}

void refuse(const char* place, const char* expected) {
  throw std::invalid_argument(std::string(place) + ": expected " + expected);
}

bool to_bool(const Variant& value, const char* place) {
  return contents_of<GDExtensionBool>(value, GDEXTENSION_VARIANT_TYPE_BOOL, place, "a bool") != 0;
}

std::int64_t to_int64(const Variant& value, const char* place) {
  return contents_of<std::int64_t>(value, GDEXTENSION_VARIANT_TYPE_INT, place, "an int");
}

double to_double(const Variant& value, const char* place) {
  return contents_of<double>(value, GDEXTENSION_VARIANT_TYPE_FLOAT, place, "a float");
}

foothold_vector to_vector(const Variant& value, const char* place) {
  return contents_of<foothold_vector>(value, GDEXTENSION_VARIANT_TYPE_VECTOR2I, place, "a Vector2i");
}

foothold_point to_point(const Variant& value, const char* place) {
  const auto vector = contents_of<Vector2>(value, GDEXTENSION_VARIANT_TYPE_VECTOR2, place, "a Vector2");
  return {vector.x, vector.y};
}

std::span<const std::uint8_t> to_bytes(const Variant& value, const char* place) {
  if (value.type() != GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY) refuse(place, "a PackedByteArray");
  return value.byte_span();
}

void copy_bytes(const Variant& value, void* target, std::size_t length, const char* place) {
  const std::span<const std::uint8_t> bytes = to_bytes(value, place);
  if (bytes.size() > length) refuse(place, ("at most " + std::to_string(length) + " bytes").c_str());
  std::copy(bytes.begin(), bytes.end(), static_cast<std::uint8_t*>(target));
}

void* to_user(const Variant& value, const char* place) {
  static_assert(sizeof(void*) == sizeof(GDObjectInstanceID));
  if (value.type() != GDEXTENSION_VARIANT_TYPE_OBJECT) refuse(place, "an object");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C API only hands it back.
  return reinterpret_cast<void*>(engine.variant_get_object_instance_id(&value));
}

const char* Scratch::text(const Variant& value, const char* place) {
  if (value.type() != GDEXTENSION_VARIANT_TYPE_STRING) refuse(place, "a String");
  return keep(value.utf8())->c_str();
}

const char* const* Scratch::texts(const Variant& value, std::uint32_t& count, const char* place) {
  if (value.type() != GDEXTENSION_VARIANT_TYPE_PACKED_STRING_ARRAY) refuse(place, "a PackedStringArray");
  count = static_cast<std::uint32_t>(value.size());
  std::vector<const char*> pointers(count);
  for (std::uint32_t index = 0; index < count; ++index)
    pointers[index] = text(value.call(Variant::string_name("get"), {to_variant(index)}), place);
  return keep(std::move(pointers))->data();
}

Fields::Fields(const Variant& table, const char* place) : table_(table), place_(place) {
  if (table.type() != GDEXTENSION_VARIANT_TYPE_DICTIONARY) refuse(place, "a Dictionary");
}

std::optional<Variant> Fields::take(const Variant& key) {
  std::optional<Variant> value = table_.find(key);
  if (value) ++taken_;
  return value;
}

void Fields::finish() const {
  if (taken_ != table_.size()) refuse(place_, "only keys that are fields of its struct");
}

}  // namespace foothold::godot
