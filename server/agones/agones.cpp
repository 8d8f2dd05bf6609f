#include "server/agones/agones.hpp"

#include <cstdlib>
#include <utility>

#include "cli/command.hpp"
#include "server/agones/game_server.hpp"
#include "shared/support/json.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr Time kStep = 250ms;
constexpr Time kHealthInterval = 2s;
constexpr Time kReadyInterval = 2s;
constexpr Time kCallPatience = 2s;
// The watch has no heartbeat, and the sidecar never frees one that its caller gives up, so silence must not
// end it. A sidecar that dies closes it. cpp-httplib cannot wait much longer than this.
constexpr Time kWatchPatience = 20 * 24h;
constexpr Time kShutdownTime = 1s;
// Kubernetes stores no larger record.
constexpr std::size_t kMaxLineBytes = std::size_t{2} << 20;

/// Again and again, since an interruption that comes between two requests is lost.
void interrupt_until_done(HttpClient& client, const std::future<void>& work) {
  while (work.wait_for(5ms) != std::future_status::ready) client.interrupt();
}

}  // namespace

std::optional<Address> agones_sidecar() {
  const std::string name = "AGONES_SDK_HTTP_PORT";
  const char* const text = std::getenv(name.c_str());
  if (text == nullptr || *text == '\0') return std::nullopt;
  int port = 0;
  cli::Option(name, &port, {}).range(1, 65'535).assign(text, name);
  return resolve("127.0.0.1:" + std::to_string(port));
}

Agones::Agones(Address sidecar, Time reserve_time, const Monitor& monitor, Log& log,
               std::function<void()> drain)
    : monitor_(monitor),
      log_(log),
      drain_(std::move(drain)),
      calls_(sidecar, kCallPatience),
      watch_(sidecar, kWatchPatience),
      counter_(reserve_time),
      reporter_(std::async(std::launch::async, [this] { report(); })),
      watcher_(std::async(std::launch::async, [this] { watch(); })) {}

Agones::~Agones() {
  stop_.set_value();
  interrupt_until_done(watch_, watcher_);
  interrupt_until_done(calls_, reporter_);
  const std::future<void> shutdown = std::async(std::launch::async, [this] { call("POST", "/shutdown"); });
  shutdown.wait_for(kShutdownTime);
  interrupt_until_done(calls_, shutdown);
}

bool Agones::rest() const { return stopping_.wait_for(kStep) == std::future_status::timeout; }

void Agones::report() {
  do {
    if (!monitor_.healthy(steady_now())) continue;
    report_health();
    report_ready();
    report_seats();
  } while (rest());
}

void Agones::report_health() {
  if (steady_now() < next_health_) return;
  if (call("POST", "/health")) next_health_ = steady_now() + kHealthInterval;
}

/// The sidecar only queues the request, so it is repeated until the watch shows its effect. It is never sent
/// blind: it would hand an allocated server out a second time.
void Agones::report_ready() {
  if (!awaits_ready_ || monitor_.draining() || steady_now() < next_ready_) return;
  if (call("POST", "/ready")) next_ready_ = steady_now() + kReadyInterval;
}

void Agones::report_seats() {
  const std::shared_ptr<const Reading> reading = monitor_.reading();
  Occupancy occupancy{.joins = reading->stats.joins, .draining = monitor_.draining()};
  for (const RoomInfo& room : reading->stats.rooms) occupancy.seats += room.players + room.waiting;

  std::unique_lock lock(counter_mutex_);
  const std::optional<CounterWrite> write = counter_.next_write(occupancy, steady_now());
  lock.unlock();
  if (!write) return;
  Json counter{{"count", write->count}};
  if (write->closes) counter["capacity"] = 0;
  const std::optional<HttpReply> reply = call("PATCH", "/v1beta1/counters/players", to_text(counter));
  if (reply && reply->status == 200) return;
  lock.lock();
  // 500 is how it answers a mistake, such as a counter that the manifest lacks.
  reply && reply->status == 500 ? counter_.note_refusal(*write) : counter_.note_failure();
}

std::optional<HttpReply> Agones::call(const std::string& method, const std::string& path, std::string json) {
  std::optional<HttpReply> reply = calls_.send(method, path, std::move(json));
  const bool interrupted = !reply && stopping_.wait_for(0s) == std::future_status::ready;
  if (!interrupted && std::exchange(reachable_, reply.has_value()) != reply.has_value()) {
    reply ? log_.write(Log::Level::info, "agones_connected")
          : log_.write(Log::Level::warning, "agones_unreachable");
  }
  if (reply && reply->status != 200) {
    log_.write(Log::Level::warning, "agones_refused",
               {{"path", path},
                {"status", static_cast<std::uint64_t>(reply->status)},
                {"answer", std::string_view(reply->body).substr(0, 200)}});
  }
  return reply;
}

void Agones::watch() {
  do {
    std::string pending;
    watch_.stream("/watch/gameserver", [&](std::string_view piece) {
      for (const char letter : piece) {
        if (letter == '\n') take_line(std::exchange(pending, {}));
        // A line that is cut short is no record, and is ignored.
        if (letter != '\n' && pending.size() < kMaxLineBytes) pending.push_back(letter);
      }
      return true;
    });
    awaits_ready_ = false;
    const std::lock_guard lock(counter_mutex_);
    counter_.note_watch_ended();
  } while (rest());
}

void Agones::take_line(std::string_view line) {
  const std::optional<GameServer> record = parse_game_server(line);
  if (!record) return;
  awaits_ready_ = record->awaits_ready && !record->deleted;
  {
    const std::lock_guard lock(counter_mutex_);
    counter_.note_record(*record, steady_now());
  }
  if (!record->deleted || std::exchange(deleted_, true)) return;
  log_.write(Log::Level::info, "agones_deleted");
  drain_();
}

}  // namespace foothold
