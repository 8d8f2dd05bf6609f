// What is behind the handles that several parts of the API use.
#pragma once

#include <memory>

#include "bindings/c/handles.hpp"
#include "bindings/c/values.hpp"
#include "foothold/replay.hpp"
#include "foothold/transport.hpp"

namespace foothold::c {

template <>
struct Behind<foothold_world> {
  using Object = const World;
  static constexpr std::string_view kName = "world";
};

template <>
struct Behind<foothold_room_tick> {
  using Object = RoomTick;
  static constexpr std::string_view kName = "room tick";
};

template <>
struct Behind<foothold_recorder> {
  using Object = const std::shared_ptr<Recorder>;
  static constexpr std::string_view kName = "recorder";
};

struct ControllerObject {
  std::unique_ptr<Controller> owned{};  ///< Null for a room's.
  Controller* controller = owned.get();
  std::shared_ptr<ShapeSwitches> switches{};  ///< Null when they are a room's.
  Events events{};
};

template <>
struct Behind<foothold_controller> {
  using Object = ControllerObject;
  static constexpr std::string_view kName = "controller";
};

template <>
struct Behind<foothold_transport> {
  using Object = std::unique_ptr<Transport>;
  static constexpr std::string_view kName = "transport";
};

/// Destroys the handle.
std::unique_ptr<Transport> take(foothold_transport* transport);

/// As `create`, where `make` is given a transport. That is taken first, so that it is taken whatever fails.
template <class Handle, class Make>
foothold_result create_from(foothold_transport* transport, Handle** handle, Make make,
                            const char* function = __builtin_FUNCTION()) noexcept {
  if (handle != nullptr) *handle = nullptr;
  return guard(
      [&] {
        std::unique_ptr<Transport> taken = take(transport);
        return give_handle(handle, [&] { return make(std::move(taken)); });
      },
      function);
}

Abilities abilities_of(const foothold_abilities* given);

}  // namespace foothold::c
