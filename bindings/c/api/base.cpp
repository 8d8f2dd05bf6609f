#include <array>
#include <utility>

#include "bindings/c/arguments.hpp"
#include "bindings/c/errors.hpp"
#include "foothold/foothold.h"

using namespace foothold::c;

namespace {

#define SIZED(type) std::pair<std::string_view, std::uint32_t>(#type, sizeof(type))
constexpr std::array kSizes{SIZED(foothold_abilities),
                            SIZED(foothold_ability_info),
                            SIZED(foothold_area),
                            SIZED(foothold_character),
                            SIZED(foothold_character_hit),
                            SIZED(foothold_client_info),
                            SIZED(foothold_client_options),
                            SIZED(foothold_client_stats),
                            SIZED(foothold_event),
                            SIZED(foothold_game_state),
                            SIZED(foothold_gizmo),
                            SIZED(foothold_ground),
                            SIZED(foothold_hooks),
                            SIZED(foothold_input),
                            SIZED(foothold_landing),
                            SIZED(foothold_link),
                            SIZED(foothold_listen_options),
                            SIZED(foothold_marker),
                            SIZED(foothold_notice),
                            SIZED(foothold_player),
                            SIZED(foothold_point),
                            SIZED(foothold_prop),
                            SIZED(foothold_prop_body),
                            SIZED(foothold_ray_hit),
                            SIZED(foothold_room_info),
                            SIZED(foothold_server_options),
                            SIZED(foothold_server_stats),
                            SIZED(foothold_shape),
                            SIZED(foothold_state),
                            SIZED(foothold_surface),
                            SIZED(foothold_transport_callbacks),
                            SIZED(foothold_transport_event),
                            SIZED(foothold_vector),
                            SIZED(foothold_world_info),
                            SIZED(foothold_world_source)};
#undef SIZED

}  // namespace

const char* foothold_version() { return FOOTHOLD_VERSION; }

const char* foothold_last_error() { return last_error(); }

foothold_result foothold_fail(const char* message) {
  set_last_error(message != nullptr ? message : "");
  return FOOTHOLD_ERROR_CALLBACK;
}

foothold_result foothold_size_of(const char* type, uint32_t* size) {
  return guard([&] {
    const std::string_view wanted = required_text(type, "type");
    std::uint32_t& answer = required(size, "size");
    for (const auto& [name, bytes] : kSizes) {
      if (name != wanted) continue;
      answer = bytes;
      return true;
    }
    return false;
  });
}
