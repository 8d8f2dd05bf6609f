// Godot's Variant, as far as the extension needs it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>

#include "bindings/godot/native/engine.hpp"

namespace foothold::godot {

/// A Godot built with `precision=double` lays out its Variants and vectors otherwise, and is not supported.
class Variant {
 public:
  Variant() = default;
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant(Variant&& other) noexcept { storage_.swap(other.storage_); }
  Variant& operator=(Variant other) noexcept {
    storage_.swap(other.storage_);
    return *this;
  }
  ~Variant() { engine.variant_destroy(this); }

  /// `value` must have the layout that Godot gives to `type`.
  template <class Value>
  static Variant of(GDExtensionVariantType type, Value value) {
    Variant made;
    engine.get_variant_from_type_constructor(type)(&made, &value);
    return made;
  }
  static Variant empty(GDExtensionVariantType type);
  static Variant string(const char* utf8);
  static Variant string_name(const char* utf8);
  static Variant bytes(const void* data, std::size_t length);
  /// Nil once the object has been freed.
  static Variant object(GDObjectInstanceID id);

  [[nodiscard]] GDExtensionVariantType type() const { return engine.variant_get_type(this); }
  [[nodiscard]] bool is_nil() const { return type() == GDEXTENSION_VARIANT_TYPE_NIL; }
  /// The value inside, which must not be nil.
  [[nodiscard]] void* contents() const;
  /// Of a String.
  [[nodiscard]] std::string utf8() const;
  /// Of a PackedByteArray.
  [[nodiscard]] std::span<const std::uint8_t> byte_span() const;
  /// Of a container.
  [[nodiscard]] std::int64_t size() const;

  /// Of a Dictionary.
  [[nodiscard]] std::optional<Variant> find(const Variant& key) const;
  void set(const Variant& key, const Variant& value);

  /// `method` is a StringName. It throws if there is no such method.
  Variant call(const Variant& method, std::initializer_list<Variant> arguments = {}) const;

 private:
  std::array<std::uint64_t, 3> storage_{};  // All zero is nil.
};

}  // namespace foothold::godot
