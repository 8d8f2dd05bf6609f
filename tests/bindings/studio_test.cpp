// What a studio needs around its game: tokens, recordings, and finding things in a level.
#include <array>
#include <filesystem>

#include "tests/bindings/support.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

/// Two seconds, in which the player runs right and jumps twice. Returns the client as it is then.
foothold_client_info run_and_jump(foothold_server* server, foothold_client* client) {
  auto input = sized<foothold_input>();
  input.x = 20;
  for (foothold_time now = 0; now < 2'000'000; now += kFrame) {
    input.jump = (now > 1'000'000 && now < 1'100'000) || now > 1'200'000 ? 1 : 0;
    EXPECT_OK(foothold_client_set_input(client, &input));
    EXPECT_OK(foothold_server_update(server, now, nullptr));
    EXPECT_OK(foothold_client_update(client, now));
  }
  auto info = sized<foothold_client_info>();
  EXPECT_OK(foothold_client_get_info(client, &info));
  return info;
}

TEST(LevelQueries, FindMarkersByNameAndShapesByPlace) {
  OwnedWorld world;
  make_world(world.out());
  std::array<std::int32_t, 2> ids{-7, -7};
  std::int32_t count = 0;
  EXPECT_OK(foothold_world_shapes_within(world, {metres(5, -0.5), metres(8, 10)}, ids.data(), 2, &count));
  EXPECT_EQ(count, 1);
  EXPECT_EQ(ids, (std::array{kDoor, -7}));
  EXPECT_OK(foothold_world_shapes_within(world, {metres(-20, -20), metres(20, 20)}, ids.data(), 1, &count));
  EXPECT_EQ(count, 2);
  EXPECT_EQ(ids, (std::array{0, -7}));
  EXPECT_OK(foothold_world_markers_named(world, "pad", &ids[1], 1, &count));
  EXPECT_EQ(ids[1], 0);
  EXPECT_OK(foothold_world_markers_named(world, "goal", nullptr, 0, &count));
  EXPECT_EQ(count, 0);
}

TEST(IssuedTokens, LetTheirPlayerIntoTheirRoom) {
  OwnedKey key;
  EXPECT_OK(foothold_key_load(kKeyFile, key.out()));
  const std::string longest(64, 'n');
  foothold_token_claims claims{sizeof claims,   0,       77,      60'000'000, longest.c_str(),
                               longest.c_str(), nullptr, nullptr, 0,          0};
  std::array<char, FOOTHOLD_MAX_TOKEN_BYTES> token{};
  EXPECT_TRUE(refused(foothold_key_issue_token(key, &claims, token.data(), 100), "capacity"));
  EXPECT_OK(foothold_key_issue_token(key, &claims, token.data(), token.size()));

  OwnedWorld world;
  OwnedNetwork network;
  OwnedServer server;
  OwnedClient client;
  make_world(world.out());
  EXPECT_OK(foothold_memory_network_create(network.out()));
  foothold_transport* transport = nullptr;
  EXPECT_OK(foothold_transport_encrypt_server(server_end(network), kKeyFile, longest.c_str(), &transport));
  EXPECT_OK(foothold_server_create(world, transport, nullptr, server.out()));
  EXPECT_OK(foothold_transport_encrypt_client(client_end(network), token.data(), &transport));
  EXPECT_OK(foothold_client_create(transport, nullptr, client.out()));
  EXPECT_EQ(run_and_jump(server, client).room, longest);
  auto self = sized<foothold_player>();
  EXPECT_OK(foothold_client_self(client, &self, nullptr, nullptr));
  EXPECT_EQ(self.id, 77U);
}

void record_a_match(const std::string& folder, const foothold_abilities& abilities) {
  OwnedRecorder recorder;
  OwnedWorld world;
  OwnedNetwork network;
  OwnedServer server;
  OwnedClient client;
  EXPECT_OK(foothold_recorder_create(folder.c_str(), 0, recorder.out()));
  make_world(world.out());
  EXPECT_OK(foothold_memory_network_create(network.out()));
  auto serving = sized<foothold_server_options>();
  auto playing = sized<foothold_client_options>();
  serving.abilities = playing.abilities = &abilities;
  serving.recorder = playing.recorder = recorder;
  EXPECT_OK(foothold_server_create(world, server_end(network), &serving, server.out()));
  EXPECT_OK(foothold_client_create(client_end(network), &playing, client.out()));
  EXPECT_EQ(run_and_jump(server, client).status, FOOTHOLD_STATUS_PLAYING);
}

int flaps_in(foothold_replay* replay) {
  int flaps = 0;
  auto event = sized<foothold_event>();
  EXPECT_OK(foothold_replay_seek(replay, 0));
  while (foothold_replay_step(replay) == FOOTHOLD_OK) {
    for (int i = 0; foothold_replay_event(replay, 0, i, &event) == FOOTHOLD_OK; ++i)
      flaps += event.code == kFlap ? 1 : 0;
  }
  return flaps;
}

TEST(RecordingsFromC, OfBothSidesPlayAgainWithTheGamesAbilities) {
  const ScratchFolder folder;
  const foothold_abilities abilities = abilities_with(double_jump);
  record_a_match(folder.path().string(), abilities);
  int sides = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
    OwnedReplay replay;
    auto info = sized<foothold_replay_info>();
    auto divergence = sized<foothold_divergence>();
    auto state = sized<foothold_state>();
    EXPECT_OK(foothold_replay_open(file.path().string().c_str(), &abilities, replay.out()));
    EXPECT_NONE(foothold_replay_find_divergence(replay, &divergence));
    EXPECT_EQ(flaps_in(replay), 1);
    EXPECT_OK(foothold_replay_get_info(replay, &info));
    EXPECT_EQ(info.tick, info.last);
    EXPECT_OK(foothold_replay_character(replay, 0, nullptr, &state, nullptr, nullptr));
    EXPECT_GT(state.position.x, FOOTHOLD_METRE);
    sides |= info.by_client != 0 ? 1 : 2;

    EXPECT_OK(foothold_replay_open(file.path().string().c_str(), nullptr, replay.out()));
    EXPECT_OK(foothold_replay_find_divergence(replay, &divergence));
    EXPECT_EQ(divergence.player, 1U);
  }
  EXPECT_EQ(sides, 3);
}

}  // namespace
}  // namespace foothold::test
