#include "server/admin/log.hpp"

#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>

#include <array>
#include <future>
#include <thread>
#include <utility>

#include "shared/support/json.hpp"
#include "shared/support/platform/process.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr Time kLineInterval = std::chrono::milliseconds(200);
constexpr int kLineBurst = 100;
constexpr std::size_t kQueuedLines = 1'024;
constexpr Time kLastLinesTime = std::chrono::seconds(1);

class StandardErrorSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
  void sink_it_(const spdlog::details::log_msg& message) override {
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    platform::write_standard_error({line.data(), line.size()});
  }
  void flush_() override {}
};

}  // namespace

std::string log_line(Log::Format format, Log::Level level, std::string_view event,
                     std::initializer_list<Log::Field> fields, std::uint64_t suppressed) {
  const std::string level_name = std::array{"info", "warning", "error"}.at(static_cast<std::size_t>(level));
  Json members = Json::object();
  for (const auto& [name, value] : fields) {
    const auto* number = std::get_if<std::uint64_t>(&value);
    members[std::string(name)] =
        number != nullptr ? Json(*number) : Json(printable(std::get<std::string_view>(value)));
  }
  if (suppressed > 0) members["suppressed"] = suppressed;

  if (format == Log::Format::json) {
    Json object{{"level", level_name}, {"event", event}};
    object.update(members);
    const std::string text = to_text(object);
    return text.substr(1, text.size() - 2);  // The pattern has the braces, with the time.
  }
  std::string line = level_name + " " + std::string(event);
  for (const auto& [name, value] : members.items()) line += " " + name + "=" + to_text(value);
  return line;
}

struct Log::Sink {
  std::shared_ptr<spdlog::details::thread_pool> writer =
      std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1);
  std::shared_ptr<spdlog::logger> logger =
      std::make_shared<spdlog::async_logger>("foothold", std::make_shared<StandardErrorSink>(), writer,
                                             spdlog::async_overflow_policy::overrun_oldest);
};

Log::Log(Format format) : format_(format), sink_(std::make_unique<Sink>()) {
  const std::string time = "%Y-%m-%dT%H:%M:%S.%eZ";
  sink_->logger->set_pattern(format == Format::json ? R"({"time":")" + time + R"(",%v})" : time + " %v",
                             spdlog::pattern_time_type::utc);
}

Log::~Log() {
  // Destroying the writer waits for its queue to be written, which is for ever if nobody reads.
  std::packaged_task<void()> close([sink = std::move(sink_)] { sink->writer.reset(); });
  const std::future<void> closed = close.get_future();
  std::thread closer(std::move(close));
  closed.wait_for(kLastLinesTime) == std::future_status::ready ? closer.join() : closer.detach();
}

void Log::write(Level level, std::string_view event, std::initializer_list<Field> fields) {
  const std::lock_guard lock(mutex_);
  Limit& limit = limits_.try_emplace(event, Limit{TokenBucket(kLineInterval, kLineBurst)}).first->second;
  if (!limit.bucket.spend(steady_now())) {
    ++limit.suppressed;
    return;
  }
  sink_->logger->log(spdlog::level::info,
                     log_line(format_, level, event, fields, std::exchange(limit.suppressed, 0)));
}

}  // namespace foothold
