// Spectators, local players, join data, moves and further transports, from C.
#include <array>

#include "tests/bindings/online_fixture.hpp"

namespace foothold::test {
namespace {

std::string data_text(const void* data, std::size_t length) {
  return length == 0 ? "" : std::string(static_cast<const char*>(data), length);
}

class People : public Online {
 protected:
  People() {
    options_.room_spectators = 1;
    options_.local_players = 2;
    client_options_.room = "a";
    hooks_.on_join_request = [](void* game, foothold_room* room, const foothold_attendee* who) {
      note(game, who->name + (" " + data_text(who->join_data, who->join_data_length)) +
                     data_text(who->handover, who->handover_length) + who->transport);
      return std::string(who->name) == "Eve" ? foothold_room_refuse(room, "Not you") : FOOTHOLD_OK;
    };
  }
};

TEST_F(People, AreNamedRefusedAndSeated) {
  hooks_.on_spectator_join = [](void* game, foothold_room*, foothold_player_id) {
    return note(game, "watch");
  };
  hooks_.on_spectator_leave = [](void* game, foothold_room*, foothold_player_id, std::int32_t reason) {
    return note(game, reason == FOOTHOLD_REASON_ROLE_CHANGED ? "role_changed" : "other");
  };
  serve();
  client_options_.name = "Ada";
  client_options_.join_data = "red";
  client_options_.join_data_length = 3;
  const foothold_player_id ada = info_of(join()).id;
  client_options_.name = "Eve";
  EXPECT_STREQ(info_of(join()).refusal, "Not you");
  client_options_.name = "Sam";
  client_options_.spectate = 1;
  foothold_client* const spectator = join();
  EXPECT_EQ(info_of(spectator).status, FOOTHOLD_STATUS_WATCHING);
  EXPECT_EQ(info_of(spectator).followed, ada);
  const char* name = nullptr;
  EXPECT_OK(foothold_client_name_of(spectator, ada, &name));
  EXPECT_STREQ(name, "Ada");

  in_room([id = info_of(spectator).id](foothold_room* room) {
    EXPECT_TRUE(refused(foothold_room_refuse(room, "no"), "only for on_join_request"));
    EXPECT_OK(foothold_room_make_player(room, id));
  });
  EXPECT_EQ(info_of(spectator).status, FOOTHOLD_STATUS_PLAYING);
  EXPECT_EQ(log_, (Lines{"Ada red", "Eve red", "Sam red", "watch", "role_changed"}));
}

TEST_F(People, ShareAConnectionAndMoveTogether) {
  serve();
  foothold_client* const host = join();
  EXPECT_OK(foothold_client_add_local_player(host, "Bo", "blue", 4, clients_.emplace_back().out()));
  play(1);
  in_room([](foothold_room* room) { EXPECT_OK(foothold_room_move(room, 1, "b", "key", 3)); });
  clients_.pop_front();
  play(1);
  EXPECT_STREQ(info_of(clients_.front()).room, "b");
  EXPECT_EQ(info_of(clients_.front()).status, FOOTHOLD_STATUS_PLAYING);
  EXPECT_EQ(log_, (Lines{" ", "Bo blue", " key", "Bo blue"}));
}

TEST_F(People, OnOneConnectionServeOneCallAtATime) {
  static foothold_client* guest = nullptr;
  static foothold_result result = FOOTHOLD_OK;
  const foothold_abilities abilities = abilities_with([](void*, foothold_ability*) -> foothold_result {
    if (guest != nullptr) result = foothold_client_destroy(guest);
    return FOOTHOLD_OK;
  });
  options_.abilities = client_options_.abilities = &abilities;
  serve();
  foothold_client* const host = join();
  EXPECT_OK(foothold_client_add_local_player(host, nullptr, nullptr, 0, clients_.emplace_back().out()));
  guest = clients_.back();
  EXPECT_OK(foothold_client_update(host, now_ + 50'000));
  guest = nullptr;
  EXPECT_EQ(result, FOOTHOLD_ERROR_BUSY);
}

TEST_F(People, ComeOverAFurtherTransportWithTheLongestToken) {
  OwnedNetwork relay;
  EXPECT_OK(foothold_memory_network_create(relay.out()));
  const auto open = [](void* network, foothold_transport** transport) {
    return foothold_memory_network_server(static_cast<foothold_memory_network*>(network), transport);
  };
  const foothold_further_transport further{sizeof further, 0, "relay", relay, open};
  options_.transports = &further;
  options_.transport_count = 1;
  serve();
  EXPECT_EQ(info_of(join(client_end(relay))).status, FOOTHOLD_STATUS_PLAYING);
  EXPECT_EQ(log_, Lines{" relay"});

  OwnedKey key;
  EXPECT_OK(foothold_key_load(kKeyFile, key.out()));
  const std::string longest(64, 'n');
  const std::array<char, FOOTHOLD_MAX_JOIN_DATA_BYTES> data{};
  const char* const text = longest.c_str();
  const foothold_token_claims claims{sizeof claims, 1,    7,           1'000'000,   text,
                                     text,          text, data.data(), data.size(), 8};
  std::array<char, FOOTHOLD_MAX_TOKEN_BYTES> token{};
  EXPECT_OK(foothold_key_issue_token(key, &claims, token.data(), token.size()));
}

}  // namespace
}  // namespace foothold::test
