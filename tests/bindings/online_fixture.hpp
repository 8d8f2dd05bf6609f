// A server and its clients in memory, on a virtual clock.
#pragma once

#include <cmath>
#include <functional>
#include <list>
#include <string>
#include <utility>
#include <vector>

#include "tests/bindings/support.hpp"

namespace foothold::test {

using Lines = std::vector<std::string>;

class Online : public testing::Test {
 protected:
  Online() {
    make_world(world_.out());
    EXPECT_OK(foothold_memory_network_create(network_.out()));
    hooks_.user = options_.notice_user = this;
    hooks_.on_tick = [](void* game, foothold_room* room) -> foothold_result {
      if (self(game).task_) std::exchange(self(game).task_, {})(room);
      return FOOTHOLD_OK;
    };
    options_.hooks = &hooks_;
    options_.on_notice = [](void* user, const foothold_notice* notice) -> foothold_result {
      if (notice->kind == FOOTHOLD_NOTICE_ROOM_FAILED)
        note(user, notice->room + std::string(": ") + notice->detail);
      return FOOTHOLD_OK;
    };
  }

  static Online& self(void* user) { return *static_cast<Online*>(user); }

  static foothold_result note(void* user, const std::string& line) {
    self(user).log_.push_back(line);
    return FOOTHOLD_OK;
  }

  void serve(foothold_transport* transport = nullptr) {
    EXPECT_OK(foothold_server_create(world_, transport != nullptr ? transport : server_end(network_),
                                     &options_, server_.out()));
  }

  foothold_client* join(foothold_transport* transport = nullptr) {
    EXPECT_OK(foothold_client_create(transport != nullptr ? transport : client_end(network_),
                                     &client_options_, clients_.emplace_back().out()));
    play(1);
    return clients_.back();
  }

  void play(double seconds) {
    for (const foothold_time end = now_ + std::llround(seconds * 1e6); now_ < end; now_ += kFrame) {
      EXPECT_OK(foothold_server_update(server_, now_, nullptr));
      for (foothold_client* client : clients_) {
        EXPECT_OK(foothold_client_update(client, now_));
        if (each_frame_) each_frame_(client);
      }
    }
  }

  /// Runs `task` in the next tick's hook, and lets the clients hear of it.
  void in_room(std::function<void(foothold_room*)> task) {
    task_ = std::move(task);
    play(0.5);
    EXPECT_FALSE(task_) << "no hook ran";
  }

  static foothold_client_info info_of(foothold_client* client) {
    auto info = sized<foothold_client_info>();
    EXPECT_OK(foothold_client_get_info(client, &info));
    return info;
  }

  static foothold_state state_of(foothold_client* client) {
    auto state = sized<foothold_state>();
    EXPECT_OK(foothold_client_self(client, nullptr, &state, nullptr));
    return state;
  }

  static void hold(foothold_client* client, std::int32_t x, bool jump = false) {
    const foothold_input input{sizeof input, x, 0, jump, 0, 0, 0, 0};
    EXPECT_OK(foothold_client_set_input(client, &input));
  }

  Lines log_;
  std::function<void(foothold_room*)> task_;
  std::function<void(foothold_client*)> each_frame_;
  foothold_hooks hooks_ = sized<foothold_hooks>();
  foothold_server_options options_ = sized<foothold_server_options>();
  foothold_client_options client_options_ = sized<foothold_client_options>();
  foothold_time now_ = 0;
  OwnedWorld world_;
  OwnedNetwork network_;
  OwnedServer server_;
  std::list<OwnedClient> clients_;
};

}  // namespace foothold::test
