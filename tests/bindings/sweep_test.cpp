// Gives every function of the C API each kind of wrong value in each place, with good ones in the others.
#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>

#include "tests/bindings/support.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

enum class Fault { none, lowest, highest, strange };

template <class T, class... Others>
constexpr bool kIsOneOf = (std::is_same_v<T, Others> || ...);

template <class T>
constexpr bool kIsHandle =
    kIsOneOf<T, foothold_world, foothold_controller, foothold_ability, foothold_gizmos, foothold_transport,
             foothold_memory_network, foothold_client, foothold_room, foothold_server, foothold_key,
             foothold_recorder, foothold_replay, foothold_room_tick>;

/// A client that is playing on a server, and one of everything else.
struct Things {
  explicit Things(const foothold_server_options* options = nullptr, bool contact = false) {
    contact ? make_yard(world.out()) : make_world(world.out());
    foothold_controller_create(world, nullptr, controller.out());
    foothold_controller_spawn(controller, 0, 0, &state);
    foothold_gizmos_create(gizmos.out());
    foothold_memory_network_create(network.out());
    foothold_memory_network_create(spare_network.out());
    *transport.out() = client_end(spare_network);
    foothold_server_create(world, server_end(network), options, server.out());
    auto playing = sized<foothold_client_options>();
    if (options != nullptr) playing.abilities = options->abilities;
    foothold_client_create(client_end(network), &playing, client.out());
    for (foothold_time now = -500'000; now < 0; now += 20'000) {
      foothold_server_update(server, now, nullptr);
      foothold_client_update(client, now);
    }
  }

  OwnedWorld world;
  OwnedController controller;
  OwnedGizmos gizmos;
  OwnedNetwork network, spare_network;
  Owned<foothold_transport, foothold_transport_destroy> transport;
  OwnedServer server;
  OwnedClient client;
  OwnedKey key;
  OwnedRecorder recorder;
  OwnedReplay replay;
  foothold_state state = sized<foothold_state>();
};

/// The arguments of one call.
class Arguments {
 public:
  Arguments(Things& things, void* lent) : things_(things), lent_(lent) {}

  /// Some wrong values are only extreme, or mean "no answer wanted": those must just do no harm.
  [[nodiscard]] std::optional<foothold_result> expected_error() const { return expected_error_; }

  template <class T>
  T make(Fault fault) {
    if constexpr (std::is_pointer_v<T>) {
      return pointer<std::remove_cv_t<std::remove_pointer_t<T>>>(fault);
    } else if constexpr (std::is_same_v<T, double>) {
      if (fault != Fault::none) expected_error_ = FOOTHOLD_ERROR_ARGUMENT;
      return std::array{0.0, -HUGE_VAL, HUGE_VAL, std::nan("")}[static_cast<int>(fault)];
    } else if constexpr (std::is_integral_v<T>) {
      // 1 is the player, the prop and a message's length.
      const T good = std::is_unsigned_v<T> ? 1 : 0;
      return std::array<T, 4>{good, std::numeric_limits<T>::min(), std::numeric_limits<T>::max(),
                              255}[static_cast<int>(fault)];
    } else if constexpr (std::is_same_v<T, foothold_area>) {
      return {make<foothold_vector>(fault), make<foothold_vector>(fault)};
    } else {
      return {make<decltype(T::x)>(fault), make<decltype(T::y)>(fault)};
    }
  }

 private:
  template <class T>
  T* pointer(Fault fault) {
    if constexpr (kIsHandle<T>) {
      return static_cast<T*>(fault == Fault::none ? handle<T>()
                                                  : wrong_handle(fault, std::is_same_v<T, foothold_world>));
    } else {
      if (fault == Fault::lowest) return nullptr;
      T* const memory = static_cast<T*>(static_cast<void*>(buffers_.emplace_back().data()));
      if constexpr (std::is_same_v<T, char>) std::copy_n("lan", 3, memory);
      if constexpr (std::is_same_v<T, foothold_state>) *memory = things_.state;
      if constexpr (std::is_same_v<T, foothold_prop_body>) *memory = {0, 0, 1, 1, 10, 0, 0, 1};
      if constexpr (requires { memory->size; }) {
        memory->size = fault == Fault::none ? sizeof(T) : fault == Fault::highest ? UINT32_MAX : 0;
        // With no capacity, the hits are never looked at.
        if (fault != Fault::none && !std::is_same_v<T, foothold_character_hit>)
          expected_error_ = FOOTHOLD_ERROR_ARGUMENT;
      }
      return memory;
    }
  }

  template <class T>
  void* handle() {
    if constexpr (kIsOneOf<T, foothold_room, foothold_room_tick, foothold_ability>) {
      return lent_;
    } else {
      return std::get<T*>(std::tuple<foothold_world*, foothold_controller*, foothold_gizmos*,
                                     foothold_transport*, foothold_memory_network*, foothold_client*,
                                     foothold_server*, foothold_key*, foothold_recorder*, foothold_replay*>(
          things_.world, things_.controller, things_.gizmos, things_.transport, things_.spare_network,
          things_.client, things_.server, things_.key, things_.recorder, things_.replay));
    }
  }

  void* wrong_handle(Fault fault, bool for_world) {
    expected_error_ = FOOTHOLD_ERROR_HANDLE;
    if (fault == Fault::lowest) return nullptr;
    if (fault == Fault::highest) return for_world ? handle<foothold_client>() : handle<foothold_world>();
    return buffers_.emplace_back().data();
  }

  Things& things_;
  void* lent_;
  std::deque<std::array<std::uint64_t, 64>> buffers_;
  std::optional<foothold_result> expected_error_;
};

template <class... Parameters>
foothold_result call(foothold_result (*function)(Parameters...), Arguments& arguments, int place,
                     Fault fault) {
  const auto next_fault = [&] { return place-- == 0 ? fault : Fault::none; };
  // Braces fix the order.
  return std::apply(function, std::tuple<Parameters...>{arguments.make<Parameters>(next_fault())...});
}

template <class... Parameters>
constexpr int count_parameters(foothold_result (* /*function*/)(Parameters...)) {
  return sizeof...(Parameters);
}

struct Function {
  std::string name;
  int parameters;
  foothold_result (*call)(Arguments&, int place, Fault);
};

#define FUNCTION(name)            \
  {#name, count_parameters(name), \
   [](Arguments& arguments, int place, Fault fault) { return call(name, arguments, place, fault); }},
const std::vector<Function> kFunctions{
#include "c_functions.inc"
};

struct Outcome {
  foothold_result result;
  std::string message;
  std::optional<foothold_result> expected_error;
};

Outcome attempt(const Function& function, void* lent, int place, Fault fault) {
  Things things;  // New ones each time, since the call may destroy one.
  // These three are slow to make.
  if (function.name.starts_with("foothold_key_")) foothold_key_load(kKeyFile, things.key.out());
  if (function.name.starts_with("foothold_recorder_"))
    foothold_recorder_create("lan", 0, things.recorder.out());
  if (function.name.starts_with("foothold_replay_"))
    foothold_replay_open(kOldRecording, nullptr, things.replay.out());
  Arguments arguments(things, lent);
  const foothold_result result = function.call(arguments, place, fault);
  return {result, foothold_last_error(), arguments.expected_error()};
}

void sweep(const Function& function, void* lent) {
  const bool works = attempt(function, lent, -1, Fault::none).result >= FOOTHOLD_OK;
  for (int place = 0; place < function.parameters; ++place) {
    for (const Fault fault : {Fault::lowest, Fault::highest, Fault::strange}) {
      if (function.name.ends_with("_destroy") && fault == Fault::lowest) continue;
      SCOPED_TRACE(function.name + ", argument " + std::to_string(place) + ", fault " +
                   std::to_string(static_cast<int>(fault)));
      const Outcome outcome = attempt(function, lent, place, fault);
      EXPECT_NE(outcome.result, FOOTHOLD_ERROR_SYSTEM) << outcome.message;
      if (!outcome.expected_error) continue;
      EXPECT_LT(outcome.result, FOOTHOLD_OK);
      EXPECT_TRUE(outcome.message.starts_with(function.name + ": ")) << outcome.message;
      EXPECT_TRUE(!works || outcome.result == outcome.expected_error) << outcome.message;
    }
  }
}

/// The kind of lent handle that a function is for, if any.
std::string lent_kind(const Function& function) {
  for (const char* kind : {"room_tick", "room", "ability"}) {
    if (function.name.starts_with(std::string("foothold_") + kind + "_")) return kind;
  }
  return "";
}

/// Sweeps the functions that are for this kind of lent handle, or for none, and says how many they are.
int sweep_all(const std::string& kind, void* lent) {
  int count = 0;
  for (const Function& function : kFunctions) {
    if (lent_kind(function) != kind) continue;
    sweep(function, lent);
    ++count;
  }
  return count;
}

TEST(WrongArguments, GiveErrorsFromOrdinaryFunctions) {
  // Every text is "lan", so that is the name of the recorder's folder too.
  const ScratchFolder folder;
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder.path());
  EXPECT_GT(sweep_all("", nullptr), 80);
  std::filesystem::current_path(before);
}

TEST(WrongArguments, GiveErrorsInAnAbility) {
  int swept = 0;
  const foothold_abilities abilities = abilities_with(
      [](void* count, foothold_ability* ability) -> foothold_result {
        *static_cast<int*>(count) = sweep_all("ability", ability);
        return FOOTHOLD_OK;
      },
      &swept);
  Things things;
  const auto input = sized<foothold_input>();
  EXPECT_OK(foothold_controller_create(things.world, &abilities, things.controller.out()));
  EXPECT_OK(foothold_controller_step(things.controller, &things.state, &input, 0, nullptr));
  EXPECT_OK(foothold_controller_step(things.controller, &things.state, &input, 1, nullptr));
  EXPECT_GT(swept, 15);
}

TEST(WrongArguments, GiveErrorsInAHook) {
  int swept = 0;
  auto hooks = sized<foothold_hooks>();
  hooks.user = &swept;
  hooks.on_join = [](void* count, foothold_room* room, foothold_player_id /*player*/) -> foothold_result {
    *static_cast<int*>(count) = sweep_all("room", room);
    return FOOTHOLD_OK;
  };
  auto options = sized<foothold_server_options>();
  options.hooks = &hooks;
  const Things things(&options);
  EXPECT_GT(swept, 25);
}

TEST(WrongArguments, GiveErrorsInARoomTick) {
  int swept = 0;
  foothold_abilities abilities = abilities_with(nullptr, &swept);
  abilities.room_tick = [](void* user, foothold_room_tick* room) -> foothold_result {
    int& count = *static_cast<int*>(user);
    if (count == 0 &&
        foothold_room_tick_character(room, 0, nullptr, nullptr, nullptr, nullptr) == FOOTHOLD_OK)
      count = sweep_all("room_tick", room);
    return FOOTHOLD_OK;
  };
  auto options = sized<foothold_server_options>();
  options.abilities = &abilities;
  const Things things(&options, true);
  EXPECT_GT(swept, 20);
  auto stats = sized<foothold_server_stats>();
  EXPECT_OK(foothold_server_get_stats(things.server, &stats));
  EXPECT_EQ(stats.rooms, 1) << "the room goes on after all that";
}

}  // namespace
}  // namespace foothold::test
