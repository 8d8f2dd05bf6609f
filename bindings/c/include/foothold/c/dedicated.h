// All of `foothold-server` around a game's own rules. It is only in `libfoothold_dedicated`, which also holds
// all of `libfoothold`: link the one instead of the other. Players' machines then need no HTTP or logging
// library.
#ifndef FOOTHOLD_C_DEDICATED_H
#define FOOTHOLD_C_DEDICATED_H

#include "foothold/c/server.h"

/// Serves with the flags, tokens, logs, metrics, draining and Agones of `foothold-server`, until a signal
/// stops it. `argv` is as `main` gets it, and `exit_status` is for `main` to return. The optional `world`
/// replaces the one that the flags name. So does each field of the optional `options` that is not zero; its
/// `on_notice` is called as well as the log.
FOOTHOLD_API foothold_result foothold_run_dedicated_server(int32_t argc, const char* const* argv,
                                                           const foothold_world* world,
                                                           const foothold_server_options* options,
                                                           int32_t* exit_status);

#endif
