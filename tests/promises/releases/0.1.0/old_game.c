// A game in C, compiled with this release's headers. It plays offline and online, with an ability, hooks, and
// the stored level, settings, keys and token. Every struct that it hands over ends at a page that nobody may
// touch, so a library that takes one for today's larger size crashes here.
#define _DEFAULT_SOURCE
#include <foothold/foothold.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void require(int holds, const char* what, int line) {
  if (holds) return;
  printf("line %d: %s does not hold. The last error: %s\n", line, what, foothold_last_error());
  exit(1);
}

static void* at_page_end(uint32_t size) {
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  char* pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(pages != MAP_FAILED && mprotect(pages + page, page, PROT_NONE) == 0, "mapping", __LINE__);
  return memcpy(pages + page - size, &size, sizeof size);
}

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define OK(call) REQUIRE((call) == FOOTHOLD_OK)
#define NEW(type, name) type* name = at_page_end(sizeof(type))

enum { kSpringButton = 1, kSprung = 7 };

static foothold_result spring(void* user, foothold_ability* ability) {
  static foothold_ability_info* info;
  (void)user;
  if (info == NULL) info = at_page_end(sizeof *info);
  OK(foothold_ability_get_info(ability, info));
  if ((info->pressed & kSpringButton) == 0) return FOOTHOLD_OK;
  ++info->game->ints[0];
  OK(foothold_ability_jump(ability));
  return foothold_ability_emit(ability, kSprung, info->game->ints[0]);
}

static void look_at_stored_world(void) {
  NEW(foothold_world_source, source);
  NEW(foothold_world_info, info);
  NEW(foothold_shape, shape);
  NEW(foothold_surface, surface);
  NEW(foothold_marker, marker);
  foothold_world* world = NULL;
  source->level = "cave.tmx";
  source->rules = "rules_v1.toml";
  source->config = "config_v1.toml";
  OK(foothold_world_load(source, &world));
  OK(foothold_world_get_info(world, info));
  REQUIRE(info->spawns == 2);
  OK(foothold_world_shape(world, 1, shape));
  REQUIRE(shape->kind == FOOTHOLD_SHAPE_ONE_WAY && shape->moves && shape->point_count == 2);
  OK(foothold_world_surface(world, 0, surface));
  REQUIRE(strcmp(surface->name, "stone") == 0);
  OK(foothold_world_marker(world, 0, marker));
  REQUIRE(strcmp(marker->name, "Player") == 0);
  OK(foothold_world_destroy(world));
}

static void play_offline(const foothold_world* world, const foothold_abilities* abilities) {
  NEW(foothold_state, state);
  NEW(foothold_input, input);
  NEW(foothold_ground, ground);
  NEW(foothold_event, event);
  NEW(foothold_landing, landing);
  NEW(foothold_ray_hit, hit);
  NEW(foothold_gizmo, gizmo);
  foothold_controller* controller = NULL;
  foothold_gizmos* gizmos = NULL;
  foothold_tick tick = 0;
  uint64_t hash = 0;
  OK(foothold_controller_create(world, abilities, &controller));
  OK(foothold_controller_spawn(controller, 0, tick, state));
  input->x = FOOTHOLD_FULL_AXIS;
  for (; tick < 10; ++tick) OK(foothold_controller_step(controller, state, input, tick, ground));
  REQUIRE(state->mode == FOOTHOLD_MODE_RUN && ground->grounded && ground->normal.y == FOOTHOLD_ONE);

  input->buttons = kSpringButton;
  OK(foothold_controller_step(controller, state, input, tick++, ground));
  OK(foothold_controller_event(controller, 0, event));
  REQUIRE(event->type == FOOTHOLD_EVENT_JUMPED && state->game.ints[0] == 1);
  OK(foothold_state_hash(state, &hash));
  REQUIRE(hash == 0x3d3597cf2f1f6cf1);
  OK(foothold_controller_predict_fall(controller, state, input, tick, 600, landing));
  REQUIRE(landing->tick > tick && landing->position.y == 0);
  OK(foothold_controller_cast_ray(controller, state->position, (foothold_vector){0, -FOOTHOLD_METRE}, tick,
                                  hit));
  REQUIRE(hit->position.y == 0);

  OK(foothold_gizmos_create(&gizmos));
  OK(foothold_gizmos_update(gizmos, controller, state, tick - 1, (foothold_point){0, 0}, input, NULL));
  OK(foothold_gizmos_get(gizmos, 0, gizmo));
  OK(foothold_gizmos_destroy(gizmos));
  OK(foothold_controller_destroy(controller));
}

static foothold_result greet(void* game, foothold_room* room, foothold_player_id player) {
  NEW(foothold_room_info, info);
  NEW(foothold_character, character);
  NEW(foothold_character_hit, hit);
  NEW(foothold_prop, prop);
  NEW(foothold_prop_body, body);
  int32_t count = 0;
  (void)game;
  OK(foothold_room_get_info(room, info));
  OK(foothold_room_character(room, player, character, NULL, NULL, NULL));
  OK(foothold_room_overlapping(room, character->body, NULL, hit, 1, &count));
  REQUIRE(count == 1 && hit->id == player && strcmp(info->name, "cave") == 0);
  prop->position = (foothold_point){-5, 1};
  body->width = body->height = body->mass = 1;
  return foothold_room_add_prop(room, prop, body, NULL);
}

static foothold_result count_springs(void* game, foothold_room* room, foothold_player_id player,
                                     const foothold_event* event) {
  (void)room;
  (void)player;
  *(int*)game += event->type == FOOTHOLD_EVENT_GAME && event->code == kSprung;
  return FOOTHOLD_OK;
}

static foothold_server* serve(foothold_memory_network* network, const foothold_world* world,
                              const foothold_abilities* abilities, int* springs) {
  NEW(foothold_hooks, hooks);
  NEW(foothold_server_options, options);
  foothold_transport* transport = NULL;
  foothold_server* server = NULL;
  hooks->user = springs;
  hooks->on_join = greet;
  hooks->on_event = count_springs;
  options->hooks = hooks;
  options->abilities = abilities;
  OK(foothold_memory_network_server(network, &transport));
  OK(foothold_transport_encrypt_server(transport, "keys_v1.txt", "eu-1", &transport));
  OK(foothold_server_create(world, transport, options, &server));
  return server;
}

static foothold_client* join(foothold_memory_network* network, const foothold_abilities* abilities) {
  NEW(foothold_link, link);
  NEW(foothold_client_options, options);
  foothold_transport* transport = NULL;
  foothold_client* client = NULL;
  char token[512];
  FILE* file = fopen("token_until_2200.txt", "r");
  REQUIRE(file != NULL && fscanf(file, "%511s", token) == 1 && fclose(file) == 0);
  options->abilities = abilities;
  OK(foothold_link_named("cable", link));
  OK(foothold_memory_network_client(network, &transport));
  OK(foothold_transport_simulate(transport, link, &transport));
  OK(foothold_transport_encrypt_client(transport, token, &transport));
  OK(foothold_client_create(transport, options, &client));
  return client;
}

static void play_online(const foothold_world* world, const foothold_abilities* abilities) {
  NEW(foothold_input, input);
  NEW(foothold_player, player);
  NEW(foothold_state, state);
  NEW(foothold_prop, prop);
  NEW(foothold_client_info, info);
  NEW(foothold_client_stats, stats);
  NEW(foothold_server_stats, totals);
  foothold_memory_network* network = NULL;
  int springs = 0;
  OK(foothold_memory_network_create(&network));
  foothold_server* server = serve(network, world, abilities, &springs);
  foothold_client* client = join(network, abilities);
  for (foothold_time now = 0; now < 5000000; now += 10000) {
    input->buttons = now == 2000000 || now == 3000000 ? kSpringButton : 0;
    OK(foothold_client_set_input(client, input));
    OK(foothold_server_update(server, now, NULL));
    OK(foothold_client_update(client, now));
  }
  OK(foothold_client_get_info(client, info));
  REQUIRE(info->status == FOOTHOLD_STATUS_PLAYING && strcmp(info->room, "cave") == 0);
  OK(foothold_client_self(client, player, state, NULL));
  REQUIRE(player->id == 42 && state->game.ints[0] == 2 && springs == 2);
  OK(foothold_client_prop(client, 0, prop));
  REQUIRE(prop->position.x == -5);
  OK(foothold_client_get_stats(client, stats));
  REQUIRE(stats->ticks > 200 && stats->corrections == 0 && stats->desyncs == 0);
  OK(foothold_server_get_stats(server, totals));
  REQUIRE(totals->players == 1 && totals->joins == 1);
  OK(foothold_client_destroy(client));
  OK(foothold_server_destroy(server));
  OK(foothold_memory_network_destroy(network));
}

int main(void) {
  NEW(foothold_world_source, source);
  NEW(foothold_abilities, abilities);
  foothold_world* world = NULL;
  source->level = "{\"spawns\": [[0, 0]], \"shapes\": [{\"kind\": \"solid\", \"box\": [-50, -1, 50, 0]}]}";
  abilities->version = "springs";
  abilities->before_move = spring;
  OK(foothold_world_parse(source, &world));
  look_at_stored_world();
  play_offline(world, abilities);
  play_online(world, abilities);
  OK(foothold_world_destroy(world));
  puts("all as promised");
  return 0;
}
