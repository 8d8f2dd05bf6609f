#include "server/options.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "server/game/game_host.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/transport/transport_set.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/timeline/environment.hpp"
#include "shared/support/seconds.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

decltype(RoomRules::make_hooks) hooks_for(const ServerOptions& options, int tick_rate) {
  if (!options.make_game) return {};
  return [&options, rewind = to_ticks(to_seconds(options.max_rewind), tick_rate)](Room& room) {
    return std::make_unique<GameHost>(room, options.make_game, rewind);
  };
}

void check_transports(const std::vector<FurtherTransport>& transports) {
  if (transports.size() >= TransportSet::kMaxTransports)
    throw InputError("transports", "a server takes at most 7 further ones");
  std::set<std::string> names{"udp"};
  for (const FurtherTransport& further : transports) {
    const std::string& name = further.name;
    if (name.empty() || name.size() > 32 ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
      throw InputError("transports", "the name " + in_quotes(name) + " is not 1 to 32 of a-z, 0-9 and _");
    if (!names.insert(name).second)
      throw InputError("transports", "the name " + in_quotes(name) + " is taken");
  }
}

}  // namespace

RoomRules make_rules(World world, const ServerOptions& options) {
  const Abilities& abilities = options.abilities;
  const bool has_game = options.make_game || has_any(abilities);
  check_range("room_size", options.room_size, 1, kMaxRoomSize);
  check_range("max_players", options.max_players, 1, 1'000'000);
  check_range("threads", options.threads, 1, 64);
  check_range("snapshot_rate", options.snapshot_rate, 1, 240);
  check_range("snapshot_bytes", options.snapshot_bytes, has_game ? 800 : 400, kMaxMessageBytes);
  check_range("grace", to_seconds(options.grace), 0, 0.25);
  check_range("timeout", to_seconds(options.timeout), 1, 25);
  check_range("resume_time", to_seconds(options.resume_time), 0, 3'600);
  check_range("first_tick", static_cast<double>(options.first_tick.count), 0, 0x1p40);
  check_range("ai_characters", options.ai_characters, 0, kMaxRoomSize - 1);
  check_range("max_rewind", to_seconds(options.max_rewind), 0, 1);
  check_range("room_spectators", options.room_spectators, 0, 1'024);
  check_range("max_spectators", options.max_spectators, 0, 1'000'000);
  check_range("local_players", options.local_players, 1, kMaxLocalPlayers);
  check_transports(options.transports);
  check_game_version(abilities.version);
  check_playable(world);
  check_room_size(world, options.room_size);

  std::optional<Position> half_view;
  if (options.view) {
    check_range("view width", options.view->x, 0, 4 * kMaxCoordinate);
    check_range("view height", options.view->y, 0, 4 * kMaxCoordinate);
    half_view = {to_length(options.view->x / 2), to_length(options.view->y / 2)};
  }
  const int tick_rate = world.settings().tick_rate;
  return {std::move(world),
          options.room_size,
          std::min(options.room_size + (options.make_game ? options.ai_characters : 0), kMaxRoomSize),
          tick_rate,
          std::min(options.snapshot_rate, tick_rate),
          to_ticks(to_seconds(options.grace), tick_rate),
          static_cast<std::size_t>(options.snapshot_bytes),
          half_view,
          has_game,
          abilities,
          hooks_for(options, tick_rate),
          options.recorder.get()};
}

}  // namespace foothold
