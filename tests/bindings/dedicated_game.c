// A dedicated server in C, with a level and a hook of its own.
#include <foothold/foothold.h>
#include <stdio.h>

static foothold_result on_join(void* game, foothold_room* room, foothold_player_id player) {
  foothold_room_info info = FOOTHOLD_INIT(foothold_room_info);
  int32_t goals = 0;
  (void)game;
  foothold_room_get_info(room, &info);
  foothold_world_markers_named(info.world, "goal", NULL, 0, &goals);
  fprintf(stderr, "the game greets player %d, with %d goal\n", (int)player, (int)goals);
  return FOOTHOLD_OK;
}

int main(int argc, char** argv) {
  foothold_world_source texts = FOOTHOLD_INIT(foothold_world_source);
  foothold_hooks hooks = FOOTHOLD_INIT(foothold_hooks);
  foothold_server_options options = FOOTHOLD_INIT(foothold_server_options);
  foothold_world* world = NULL;
  int32_t status = 1;
  texts.level =
      "{\"spawns\": [[0, 0]], \"shapes\": [{\"kind\": \"solid\", \"box\": [-99, -1, 99, 0]}],"
      " \"markers\": [{\"name\": \"goal\", \"point\": [5, 0]}]}";
  hooks.on_join = on_join;
  options.hooks = &hooks;
  if (foothold_world_parse(&texts, &world) < 0 ||
      foothold_run_dedicated_server(argc, (const char* const*)argv, world, &options, &status) < 0)
    fprintf(stderr, "%s\n", foothold_last_error());
  foothold_world_destroy(world);
  return status;
}
