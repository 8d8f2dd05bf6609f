// A minimal client: `client_c [HOST:PORT]` joins a server, jumps, and leaves once the server agrees.
#define _POSIX_C_SOURCE 199309L  // NOLINT: for nanosleep.

#include <foothold/foothold.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
static void wait_for_next_frame(void) { Sleep(16); }
#else
#include <time.h>
static void wait_for_next_frame(void) { nanosleep(&(struct timespec){.tv_nsec = 16000000}, NULL); }
#endif

static foothold_result check(foothold_result result) {
  if (result >= FOOTHOLD_OK) return result;
  fprintf(stderr, "%s\n", foothold_last_error());
  exit(2);
}

static int play(foothold_client* client) {
  foothold_client_info info = FOOTHOLD_INIT(foothold_client_info);
  foothold_player self = FOOTHOLD_INIT(foothold_player);
  foothold_state state = FOOTHOLD_INIT(foothold_state);
  foothold_input input = FOOTHOLD_INIT(foothold_input);
  double goal = 1e9;

  while (info.status != FOOTHOLD_STATUS_DISCONNECTED) {
    check(foothold_client_update(client, foothold_now()));
    check(foothold_client_get_info(client, &info));
    if (check(foothold_client_self(client, &self, &state, NULL)) == FOOTHOLD_OK) {
      // A game reads its controls here, and draws `self` and each `foothold_client_other`.
      input.jump = state.grounded || state.mode == FOOTHOLD_MODE_JUMP;
      check(foothold_client_set_input(client, &input));
      if (state.grounded) goal = self.position.y + 1;
    }
    if (info.has_confirmed_position && info.confirmed_position.y > goal) {
      printf("Jumped in room %s, and the server agrees.\n", info.room);
      return 0;
    }
    wait_for_next_frame();
  }
  fprintf(stderr, "%s\n", foothold_reason_text(info.reason));
  return 1;
}

int main(int argc, char** argv) {
  foothold_transport* transport = NULL;
  foothold_client* client = NULL;
  check(foothold_udp_connect(argc > 1 ? argv[1] : "127.0.0.1:7777", NULL, &transport));
  check(foothold_client_create(transport, NULL, &client));
  const int status = play(client);
  check(foothold_client_destroy(client));
  return status;
}
