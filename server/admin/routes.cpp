#include "server/admin/routes.hpp"

#include <stdexcept>

#include "server/admin/metrics.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr Time kProbeTime = std::chrono::seconds(2);

std::string rooms_page(const ServerStats& stats) {
  Json rooms = Json::array();
  for (const RoomInfo& room : stats.rooms)
    rooms.push_back({{"name", printable(room.name)},
                     {"players", room.players},
                     {"waiting", room.waiting},
                     {"spectators", room.spectators}});
  return to_text({{"players", stats.players}, {"rooms", std::move(rooms)}}) + '\n';
}

}  // namespace

HttpReply admin_page(std::string_view path, const Monitor& monitor, Time now) {
  if (path == "/healthz" || path == "/readyz") {
    if (!monitor.healthy(now)) return {503, "the tick loop is stuck\n"};
    if (path == "/readyz" && monitor.draining()) return {503, "draining\n"};
    return {200, "ok\n"};
  }
  if (path == "/rooms") return {200, rooms_page(monitor.reading()->stats), "application/json"};
  if (path == "/metrics") {
    return {200, metrics_page(*monitor.reading(), monitor.draining()),
            "text/plain; version=0.0.4; charset=utf-8"};
  }
  return {404, "there are /healthz, /readyz, /metrics and /rooms\n"};
}

void check_health(Address admin) {
  if (admin.host == 0) admin.host = resolve("127.0.0.1:0").host;
  const std::optional<HttpReply> reply = HttpClient(admin, kProbeTime).send("GET", "/healthz");
  if (!reply) throw std::runtime_error("the admin port " + admin.text() + " is unreachable");
  if (reply->status == 200) return;
  throw std::runtime_error(admin.text() +
                           " is unhealthy: " + in_quotes(reply->body.substr(0, reply->body.find('\n'))));
}

}  // namespace foothold
