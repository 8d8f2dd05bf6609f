// Every tool, for a game in C with a rocket on its first button, a bot that fires it, and a line to draw.
#include <foothold/foothold.h>
#include <stdio.h>

static foothold_result rocket(void* user, foothold_ability* ability) {
  foothold_ability_info info = FOOTHOLD_INIT(foothold_ability_info);
  (void)user;
  foothold_ability_get_info(ability, &info);
  return (info.pressed & 1) != 0 ? foothold_ability_jump(ability) : FOOTHOLD_OK;
}

static foothold_result on_message(void* game, foothold_room* room, foothold_player_id player,
                                  const void* data, size_t length) {
  (void)game, (void)room, (void)player;
  fprintf(stderr, "a bot says %.*s\n", (int)length, (const char*)data);
  return FOOTHOLD_OK;
}

static foothold_result play_bot(void* user, int32_t index, foothold_client* client, foothold_input* input) {
  foothold_player self = FOOTHOLD_INIT(foothold_player);
  (void)user;
  if (foothold_client_update(client, 0) != FOOTHOLD_ERROR_HANDLE)
    return foothold_fail("a lent client was updated");
  foothold_client_self(client, &self, NULL, NULL);
  if (index == 1 && input->x == 0) foothold_client_send(client, "ready", 5);
  input->x = 1;
  input->buttons = self.tick % 40 < 20;
  return FOOTHOLD_OK;
}

static foothold_result draw(void* user, foothold_client* client, foothold_overlay* overlay) {
  const foothold_point corner = {-900, -900};
  const foothold_point opposite = {900, 900};
  (void)user, (void)client;
  return foothold_overlay_box(overlay, corner, opposite, 0x102030FF);
}

int main(int argc, char** argv) {
  foothold_abilities abilities = FOOTHOLD_INIT(foothold_abilities);
  foothold_hooks hooks = FOOTHOLD_INIT(foothold_hooks);
  foothold_server_options server = FOOTHOLD_INIT(foothold_server_options);
  foothold_game_tools game = FOOTHOLD_INIT(foothold_game_tools);
  int32_t status = 1;
  abilities.version = "rocket";
  abilities.before_move = rocket;
  hooks.on_message = on_message;
  server.abilities = &abilities;
  server.hooks = &hooks;
  game.server = &server;
  game.play_bot = play_bot;
  game.draw = draw;
  if (foothold_run_tools(argc, (const char* const*)argv, &game, &status) < 0)
    fprintf(stderr, "%s\n", foothold_last_error());
  return status;
}
