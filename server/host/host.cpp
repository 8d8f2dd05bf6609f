#include "server/host/host.hpp"

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <csignal>
#include <optional>
#include <utility>

#include "shared/support/platform/process.hpp"

namespace foothold {

class Host::Loop {
 public:
  Loop(Server& server, Log& log, Time drain_time) : server_(server), log_(log), drain_time_(drain_time) {
    for (const int signal : platform::drain_signals()) signals_.add(signal);
    await_signal();
  }

  void run(const AfterTick& after_tick) {
    tick(after_tick);
    events_.run();
  }

  void request_drain(std::string cause) {
    asio::post(events_, [this, cause = std::move(cause)] { drain(cause); });
  }

  [[nodiscard]] bool draining() const { return deadline_.has_value(); }

 private:
  void tick(const AfterTick& after_tick) {
    const Time start = steady_now();
    const Time next = server_.update(start);
    after_tick(steady_now() - start);
    if (deadline_ && (server_.players() == 0 || start >= *deadline_)) {
      stop(server_.players() == 0 ? "drained" : "the time to drain ran out");
      return;
    }
    timer_.expires_at(std::chrono::steady_clock::time_point(next));
    timer_.async_wait([this, &after_tick](const std::error_code& error) {
      if (!error) tick(after_tick);
    });
  }

  void await_signal() {
    signals_.async_wait([this](const std::error_code& error, int signal) {
      if (error) return;
      // A terminal that closes may send SIGHUP twice, which is no sign of impatience.
      if (signal == SIGINT || (signal == SIGTERM && std::exchange(terminated_, true))) {
        stop(signal == SIGINT ? "SIGINT" : "a second SIGTERM");
        return;
      }
      drain(signal == SIGTERM ? "SIGTERM" : "SIGHUP");
      await_signal();
    });
  }

  void drain(std::string_view cause) {
    if (deadline_) return;
    deadline_ = steady_now() + drain_time_;
    server_.drain();
    log_.write(Log::Level::info, "draining",
               {{"cause", cause}, {"players", static_cast<std::uint64_t>(server_.players())}});
  }

  void stop(std::string_view cause) {
    log_.write(Log::Level::info, "stopping",
               {{"cause", cause}, {"players", static_cast<std::uint64_t>(server_.players())}});
    events_.stop();
  }

  Server& server_;
  Log& log_;
  Time drain_time_;
  asio::io_context events_{1};
  asio::steady_timer timer_{events_};
  asio::signal_set signals_{events_, SIGINT};
  std::optional<Time> deadline_;
  bool terminated_ = false;
};

Host::Host(Server& server, Log& log, Time drain_time)
    : loop_(std::make_unique<Loop>(server, log, drain_time)) {}
Host::~Host() = default;

void Host::run(const AfterTick& after_tick) { loop_->run(after_tick); }

void Host::drain(std::string cause) { loop_->request_drain(std::move(cause)); }

bool Host::draining() const { return loop_->draining(); }

void log_notice(Log& log, const ServerNotice& notice) {
  const Log::Field player{"player", static_cast<std::uint64_t>(notice.player)};
  const Log::Field room{"room", notice.room};
  const Log::Field reason{"reason", name_of(notice.reason)};
  switch (notice.kind) {
    case ServerNotice::Kind::joined:
      if (notice.name.empty()) return log.write(Log::Level::info, "joined", {player, room});
      return log.write(Log::Level::info, "joined", {player, room, {"name", notice.name}});
    case ServerNotice::Kind::spectating:
      return log.write(Log::Level::info, "spectating", {player, room, {"name", notice.name}});
    case ServerNotice::Kind::seated:
      return log.write(Log::Level::info, "seated", {player, room});
    case ServerNotice::Kind::moved:
      return log.write(Log::Level::info, "moved", {player, room, {"from", notice.detail}});
    case ServerNotice::Kind::resumed:
      return log.write(Log::Level::info, "resumed", {player, room});
    case ServerNotice::Kind::dropped:
      return log.write(Log::Level::info, "dropped", {player, room});
    case ServerNotice::Kind::left:
      return log.write(Log::Level::info, "left", {player, room, reason});
    case ServerNotice::Kind::refused:
      if (notice.detail.empty()) return log.write(Log::Level::warning, "refused", {reason});
      return log.write(Log::Level::warning, "refused", {reason, {"detail", notice.detail}});
    case ServerNotice::Kind::room_failed:
      return log.write(Log::Level::error, "room_failed", {room, {"detail", notice.detail}});
    case ServerNotice::Kind::fell_behind:
      return log.write(Log::Level::warning, "fell_behind",
                       {{"skipped_ms", static_cast<std::uint64_t>(notice.skipped.count() / 1'000)}});
  }
}

}  // namespace foothold
