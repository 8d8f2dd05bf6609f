#include "bindings/godot/native/methods.hpp"

#include <algorithm>
#include <stdexcept>

namespace foothold::godot {
namespace {

std::vector<Variant> names;

/// False for `FOOTHOLD_NONE`.
bool succeeded(foothold_result result) {
  if (result < 0) throw std::runtime_error(foothold_last_error());
  return result == FOOTHOLD_OK;
}

/// Calls a method of the script object that `user` names. An error inside a script only ends that script's
/// function, as anywhere in Godot, and does not come here.
foothold_result call_script(void* user, const Variant& method, std::initializer_list<Variant> arguments,
                            void** returned_object = nullptr) noexcept {
  try {
    const Variant object = Variant::object(reinterpret_cast<GDObjectInstanceID>(user));
    if (object.is_nil()) return foothold_fail("its script object has been freed");
    const Variant result = object.call(method, arguments);
    if (returned_object != nullptr) *returned_object = to_user(result, "the script's result");
    return FOOTHOLD_OK;
  } catch (const std::exception& error) {
    return foothold_fail(error.what());
  }
}

template <class Element, class Convert>
Variant to_array(const Element* elements, std::size_t count, Convert convert) {
  Variant array = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
  const Variant append = Variant::string_name("append");
  for (std::size_t index = 0; index < count; ++index) array.call(append, {convert(elements[index])});
  return array;
}

// The conversions of structs, kNames, and a function for each method that follows the C API's usual patterns.
#include "glue.inc"

// C writes these two through the pointer that it is lent.

Variant ability_set_game_state(Arguments arguments) {
  auto info = FOOTHOLD_INIT(foothold_ability_info);
  succeeded(foothold_ability_get_info(to_handle<foothold_ability>(*arguments[0], "ability"), &info));
  copy_bytes(*arguments[1], info.game, sizeof(*info.game), "game");
  return {};
}

Variant room_tick_set_data(Arguments arguments) {
  auto info = FOOTHOLD_INIT(foothold_room_tick_info);
  succeeded(foothold_room_tick_get_info(to_handle<foothold_room_tick>(*arguments[0], "room"), &info));
  copy_bytes(*arguments[1], info.data, sizeof(*info.data), "data");
  return {};
}

Variant client_message(Arguments arguments) {
  auto* client = to_handle<foothold_client>(*arguments[0], "client");
  const auto index = to_integer<std::int32_t>(*arguments[1], "index");
  const void* data = nullptr;
  std::size_t length = 0;
  if (!succeeded(foothold_client_message(client, index, &data, &length))) return {};
  return Variant::bytes(data, length);
}

constexpr Method kMethods[] = {
#include "methods.inc"
    {"ability_set_game_state", 2, ability_set_game_state, true},
    {"room_tick_set_data", 2, room_tick_set_data, true},
    {"client_message", 2, client_message, true}};

}  // namespace

std::span<const Method> methods() { return kMethods; }

void make_names() {
  for (const char* name : kNames) names.push_back(Variant::string_name(name));
}

void free_names() { names.clear(); }

}  // namespace foothold::godot
