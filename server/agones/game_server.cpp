#include "server/agones/game_server.hpp"

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>

namespace foothold {
namespace {

/// Empty when it is missing or not a string. The sidecar sends 64-bit numbers as strings too.
std::string text_at(const nlohmann::json& root, std::initializer_list<const char*> keys) {
  const nlohmann::json* value = &root;
  for (const char* key : keys) {
    const auto found = value->find(key);
    if (found == value->end()) return {};
    value = &*found;
  }
  return value->is_string() ? value->get_ref<const std::string&>() : std::string();
}

}  // namespace

std::optional<GameServer> parse_game_server(std::string_view line) {
  const auto root = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
  const std::string state = text_at(root, {"result", "status", "state"});
  if (state.empty()) return std::nullopt;
  const std::string deletion = text_at(root, {"result", "object_meta", "deletion_timestamp"});
  return GameServer{.awaits_ready = state == "PortAllocation" || state == "Creating" || state == "Starting" ||
                                    state == "Scheduled",
                    .deleted = (!deletion.empty() && deletion != "0") || state == "Shutdown"};
}

}  // namespace foothold
