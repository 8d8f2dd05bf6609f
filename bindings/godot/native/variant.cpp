#include "bindings/godot/native/variant.hpp"

#include <cstring>
#include <stdexcept>

namespace foothold::godot {
namespace {

/// A String and a StringName are each one pointer.
Variant from_utf8(GDExtensionVariantType type, void (*construct)(void*, const char*), const char* utf8) {
  void* text = nullptr;
  construct(&text, utf8 != nullptr ? utf8 : "");
  Variant made = Variant::of(type, text);
  engine.variant_get_ptr_destructor(type)(&text);
  return made;
}

}  // namespace

Variant Variant::empty(GDExtensionVariantType type) {
  Variant made;
  GDExtensionCallError error{};
  engine.variant_construct(type, &made, nullptr, 0, &error);
  return made;
}

Variant Variant::string(const char* utf8) {
  return from_utf8(GDEXTENSION_VARIANT_TYPE_STRING, engine.string_new_with_utf8_chars, utf8);
}

Variant Variant::string_name(const char* utf8) {
  return from_utf8(GDEXTENSION_VARIANT_TYPE_STRING_NAME, engine.string_name_new_with_utf8_chars, utf8);
}

Variant Variant::bytes(const void* data, std::size_t length) {
  Variant made = empty(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
  if (length == 0) return made;
  made.call(string_name("resize"), {of(GDEXTENSION_VARIANT_TYPE_INT, static_cast<std::int64_t>(length))});
  std::memcpy(engine.packed_byte_array_operator_index(made.contents(), 0), data, length);
  return made;
}

Variant Variant::object(GDObjectInstanceID id) {
  GDExtensionObjectPtr found = engine.object_get_instance_from_id(id);
  return found != nullptr ? of(GDEXTENSION_VARIANT_TYPE_OBJECT, found) : Variant();
}

void* Variant::contents() const {
  return engine.variant_get_ptr_internal_getter(type())(const_cast<Variant*>(this));
}

std::string Variant::utf8() const {
  const GDExtensionInt length = engine.string_to_utf8_chars(contents(), nullptr, 0);
  std::string text(length, '\0');
  engine.string_to_utf8_chars(contents(), text.data(), length);
  return text;
}

std::span<const std::uint8_t> Variant::byte_span() const {
  const auto length = static_cast<std::size_t>(size());
  if (length == 0) return {};
  return {engine.packed_byte_array_operator_index_const(contents(), 0), length};
}

std::int64_t Variant::size() const {
  return *static_cast<const std::int64_t*>(call(string_name("size")).contents());
}

std::optional<Variant> Variant::find(const Variant& key) const {
  Variant value;
  GDExtensionBool found = 0;
  engine.variant_get_keyed(this, &key, &value, &found);
  if (found == 0) return std::nullopt;
  return value;
}

void Variant::set(const Variant& key, const Variant& value) {
  GDExtensionBool done = 0;
  engine.variant_set_keyed(this, &key, &value, &done);
}

Variant Variant::call(const Variant& method, std::initializer_list<Variant> arguments) const {
  std::array<GDExtensionConstVariantPtr, 8> pointers{};
  GDExtensionInt count = 0;
  for (const Variant& argument : arguments) pointers.at(count++) = &argument;
  Variant result;
  GDExtensionCallError error{};
  engine.variant_call(const_cast<Variant*>(this), method.contents(), pointers.data(), count, &result, &error);
  if (error.error != GDEXTENSION_CALL_OK) throw std::runtime_error("a method could not be called");
  return result;
}

}  // namespace foothold::godot
