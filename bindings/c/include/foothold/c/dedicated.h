// All of `foothold-server`, and every other tool, around a game's own code. This is only in
// `libfoothold_dedicated` and `libfoothold_window`, which also hold all of `libfoothold`: link one of the
// three. Players' machines then need no HTTP or logging library.
#ifndef FOOTHOLD_C_DEDICATED_H
#define FOOTHOLD_C_DEDICATED_H

#include "foothold/c/client.h"
#include "foothold/c/server.h"

/// Serves with the flags, tokens, logs, metrics, draining and Agones of `foothold-server`, until a signal
/// stops it. `argv` is as `main` gets it, and `exit_status` is for `main` to return. The optional `world`
/// replaces the one that the flags name. So does each field of the optional `options` that is not zero; its
/// `on_notice` is called as well as the log.
FOOTHOLD_API foothold_result foothold_run_dedicated_server(int32_t argc, const char* const* argv,
                                                           const foothold_world* world,
                                                           const foothold_server_options* options,
                                                           int32_t* exit_status);

/// Draws over the level and the characters, in metres. It is lent to `draw`. A colour is 0xRRGGBBAA.
typedef struct foothold_overlay foothold_overlay;

/// Filled, between two opposite corners.
FOOTHOLD_API foothold_result foothold_overlay_box(foothold_overlay* overlay, foothold_point corner,
                                                  foothold_point opposite, uint32_t colour);
FOOTHOLD_API foothold_result foothold_overlay_line(foothold_overlay* overlay, foothold_point from,
                                                   foothold_point to, double width, uint32_t colour);
/// Small, and the same size at any zoom.
FOOTHOLD_API foothold_result foothold_overlay_text(foothold_overlay* overlay, foothold_point bottom_centre,
                                                   const char* words, uint32_t colour);
/// Large, at the top of the window, each below the one before.
FOOTHOLD_API foothold_result foothold_overlay_caption(foothold_overlay* overlay, const char* words,
                                                      uint32_t colour);
/// The one in which the window draws this character.
FOOTHOLD_API foothold_result foothold_overlay_colour_of(foothold_overlay* overlay,
                                                        foothold_player_id character, uint32_t* colour);

/// What the tools must know of a game. Every field is optional.
typedef struct foothold_game_tools {
  uint32_t size;
  int32_t bots;  ///< The window's default of `--bots`.
  /// In place of the built-in one. `--level` and `--config` each replace their half of it; its profiles stay.
  const foothold_world* world;
  /// As for `foothold_run_dedicated_server`. Its abilities serve every tool.
  const foothold_server_options* server;
  /// What buttons 0 to 15 do, such as "shoot". The default bots press them, or four if none is named.
  const char* const* buttons;
  int32_t button_count;
  int32_t reserved;
  void* user;
  /// Once a frame for each bot that has a character; `index` is the order in which it joined. `input` is what
  /// it held last, to be changed. The client is lent, to look at and to send with.
  foothold_result (*play_bot)(void* user, int32_t index, foothold_client* client, foothold_input* input);
  /// Once a frame of the window, whose client is lent to look at.
  foothold_result (*draw)(void* user, foothold_client* client, foothold_overlay* overlay);
} foothold_game_tools;

/// A game's whole `main`, with the subcommands `server`, `bots`, `netsim`, `sim`, `replay`, `level` and
/// `token`, and in `libfoothold_window` also `play`. `game` is optional. A callback that fails ends it with a
/// message.
FOOTHOLD_API foothold_result foothold_run_tools(int32_t argc, const char* const* argv,
                                                const foothold_game_tools* game, int32_t* exit_status);

#endif
