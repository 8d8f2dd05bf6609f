#include "server/agones/game_server.hpp"

#include <algorithm>
#include <charconv>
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

std::optional<Counter> players_in(const nlohmann::json& root) {
  if (!root.contains(nlohmann::json::json_pointer("/result/status/counters/players"))) return std::nullopt;
  const auto number = [&](const char* key) {
    // Far more than any server holds, and far from overflowing a sum.
    constexpr std::int64_t kMost = 1'000'000;
    const std::string text = text_at(root, {"result", "status", "counters", "players", key});
    std::int64_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, kMost));
  };
  return Counter{number("count"), number("capacity")};
}

}  // namespace

std::optional<GameServer> parse_game_server(std::string_view line) {
  const auto root = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
  const std::string state = text_at(root, {"result", "status", "state"});
  if (state.empty()) return std::nullopt;
  const std::string deletion = text_at(root, {"result", "object_meta", "deletion_timestamp"});
  return GameServer{
      .awaits_ready =
          state == "PortAllocation" || state == "Creating" || state == "Starting" || state == "Scheduled",
      .deleted = (!deletion.empty() && deletion != "0") || state == "Shutdown",
      .players = players_in(root),
      .last_allocated = text_at(root, {"result", "object_meta", "annotations", "agones.dev/last-allocated"})};
}

}  // namespace foothold
