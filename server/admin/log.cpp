#include "server/admin/log.hpp"

#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>

#include <array>
#include <future>
#include <thread>
#include <utility>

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
  const bool json = format == Log::Format::json;
  const std::string level_name = std::array{"info", "warning", "error"}.at(static_cast<std::size_t>(level));
  std::string line = json ? "\"level\":" + json_printable(level_name) + ",\"event\":" + json_printable(event)
                          : level_name + " " + std::string(event);
  const auto add = [&](const Log::Field& field) {
    const auto* number = std::get_if<std::uint64_t>(&field.value);
    line += json ? "," + json_printable(field.name) + ":" : " " + std::string(field.name) + "=";
    line +=
        number != nullptr ? std::to_string(*number) : json_printable(std::get<std::string_view>(field.value));
  };
  for (const Log::Field& field : fields) add(field);
  if (suppressed > 0) add({"suppressed", suppressed});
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
