#include "server/host/room_flags.hpp"

#include "foothold/error.hpp"
#include "server/players/rules.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

Point parse_view(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross != std::string::npos) {
    const std::optional<double> width = parse_number(text.substr(0, cross));
    const std::optional<double> height = parse_number(text.substr(cross + 1));
    if (width && height) return {*width, *height};
  }
  throw InputError("--view", in_quotes(text) + " is not WIDTHxHEIGHT in metres, such as 40x24");
}

}  // namespace

void RoomFlags::add_to(cli::Command& command) {
  files_.add_to(command);
  command.option("--snapshot-rate", options_.snapshot_rate, "Snapshots a second").range(1, 240);
  command.option("--snapshot-bytes", options_.snapshot_bytes, "The most that one may hold")
      .range(400, kMaxMessageBytes);
  command.option("--view", view_, "Tell a player only of others within this rectangle, in metres")
      .value_name("WIDTHxHEIGHT");
  command.option("--grace", grace_ms_, "An input this late still counts at its own tick")
      .range(0, 250)
      .value_name("MS");
}

World RoomFlags::world(std::vector<std::string>* warnings) const {
  World world = warnings == nullptr ? files_.world() : files_.world(*warnings);
  check_playable(world, files_.level);
  return world;
}

ServerOptions RoomFlags::options() const {
  ServerOptions options = options_;
  options.grace = std::chrono::milliseconds(grace_ms_);
  if (!view_.empty()) options.view = parse_view(view_);
  return options;
}

}  // namespace foothold
