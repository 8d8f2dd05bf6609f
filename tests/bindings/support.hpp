// What the tests of the C API share. They use nothing of Foothold but its C header.
#pragma once

#include <foothold/foothold.h>
#include <gtest/gtest.h>

#include <string>

#define EXPECT_OK(call) EXPECT_EQ(call, FOOTHOLD_OK) << foothold_last_error()
#define EXPECT_NONE(call) EXPECT_EQ(call, FOOTHOLD_NONE) << foothold_last_error()

namespace foothold::test {

/// A grass floor from -10 to 10 m, a door (shape 1) at 6 m, and a pad at -3 m.
inline constexpr const char* kLevel = R"({
  "spawns": [[0, 0], [2, 0]],
  "shapes": [{"kind": "solid", "box": [-10, -1, 10, 0], "surface": "grass"}, {"kind": "solid", "box": [6, 0, 7, 9]}],
  "markers": [{"name": "pad", "box": [-4, 0, -3, 1], "properties": {"power": "20"}}]})";
inline constexpr std::int32_t kDoor = 1;
inline constexpr foothold_time kFrame = 5'000;

constexpr foothold_vector metres(double x, double y) {
  return {static_cast<std::int32_t>(x * FOOTHOLD_METRE), static_cast<std::int32_t>(y * FOOTHOLD_METRE)};
}

template <class T>
T sized() {
  return FOOTHOLD_INIT(T);
}

inline testing::AssertionResult fails(foothold_result result, foothold_result error,
                                      const std::string& text) {
  const std::string message = foothold_last_error();
  if (result == error && message.find(text) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it gave " << result << " and \"" << message << '"';
}

inline testing::AssertionResult refused(foothold_result result, const std::string& text) {
  return fails(result, FOOTHOLD_ERROR_ARGUMENT, text);
}

/// Destroys its handle.
template <class Handle, foothold_result (*kDestroy)(Handle*)>
class Owned {
 public:
  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { kDestroy(handle_); }

  operator Handle*() const { return handle_; }
  Handle** out() {
    kDestroy(handle_);
    return &handle_;
  }

 private:
  Handle* handle_ = nullptr;
};

using OwnedWorld = Owned<foothold_world, foothold_world_destroy>;
using OwnedController = Owned<foothold_controller, foothold_controller_destroy>;
using OwnedGizmos = Owned<foothold_gizmos, foothold_gizmos_destroy>;
using OwnedNetwork = Owned<foothold_memory_network, foothold_memory_network_destroy>;
using OwnedClient = Owned<foothold_client, foothold_client_destroy>;
using OwnedServer = Owned<foothold_server, foothold_server_destroy>;
using OwnedKey = Owned<foothold_key, foothold_key_destroy>;
using OwnedRecorder = Owned<foothold_recorder, foothold_recorder_destroy>;
using OwnedReplay = Owned<foothold_replay, foothold_replay_destroy>;

inline constexpr const char* kKeyFile = FOOTHOLD_SOURCE_DIR "/tests/bindings/test_keys";
inline constexpr const char* kOldRecording = FOOTHOLD_SOURCE_DIR "/tests/replay/samples/server_v1.replay";

/// `kLevel`, where profile 1 runs at 14 m/s.
inline void make_world(foothold_world** world) {
  const char* const fast = "[run]\nspeed = 14";
  auto texts = sized<foothold_world_source>();
  texts.level = kLevel;
  texts.profiles = &fast;
  texts.profile_count = 1;
  EXPECT_OK(foothold_world_parse(&texts, world));
}

/// A floor, a crate at 3 m, a plate at 6 m that opens a door and raises a lift, a shuttle, and a wall at -5
/// m.
inline constexpr const char* kYard = R"({
  "spawns": [[0, 0], [-2, 0]],
  "shapes": [
    {"kind": "solid", "box": [-20, -1, 20, 0]},
    {"kind": "solid", "box": [12, 0, 13, 4], "off_while": "plate"},
    {"kind": "solid", "box": [15, 2, 17, 3], "path": {"offsets": [[0, 0], [0, 3]], "speed": 6, "while": "plate"}},
    {"kind": "solid", "box": [-18, 9, -16, 10], "path": {"offsets": [[0, 0], [30, 0]], "speed": 1}},
    {"kind": "solid", "box": [-6, 0, -5, 4]}],
  "markers": [{"name": "plate", "box": [6, 0, 11, 0.5]}],
  "objects": [{"kind": "crate", "box": [3, 0, 4.5, 1]}]})";
inline constexpr std::int32_t kLift = 2, kShuttle = 3, kWall = 4;

inline void make_yard(foothold_world** world, const char* config = "[contact]\nenabled = true") {
  auto texts = sized<foothold_world_source>();
  texts.level = kYard;
  texts.config = config;
  EXPECT_OK(foothold_world_parse(&texts, world));
}

inline foothold_transport* client_end(foothold_memory_network* network) {
  foothold_transport* transport = nullptr;
  EXPECT_OK(foothold_memory_network_client(network, &transport));
  return transport;
}

inline foothold_transport* server_end(foothold_memory_network* network) {
  foothold_transport* transport = nullptr;
  EXPECT_OK(foothold_memory_network_server(network, &transport));
  return transport;
}

inline constexpr std::int32_t kFlap = 7;

/// One jump in the air, which `game.ints[0]` remembers.
inline foothold_result double_jump(void* /*user*/, foothold_ability* ability) {
  auto info = sized<foothold_ability_info>();
  auto ground = sized<foothold_ground>();
  foothold_ability_get_info(ability, &info);
  foothold_ability_ground(ability, &ground);
  if (ground.grounded) info.game->ints[0] = 1;
  if (ground.grounded || ground.can_coyote_jump || !info.pressed_jump || info.game->ints[0] == 0)
    return FOOTHOLD_OK;
  info.game->ints[0] = 0;
  foothold_ability_jump(ability);
  return foothold_ability_emit(ability, kFlap, 42);
}

inline foothold_abilities abilities_with(foothold_result (*before_move)(void*, foothold_ability*),
                                         void* user = nullptr) {
  return {sizeof(foothold_abilities), 0, "1", user, before_move, nullptr, nullptr};
}

}  // namespace foothold::test
