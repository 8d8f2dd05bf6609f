#include "server/host/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <utility>

#include "shared/math/text.hpp"

namespace foothold {
namespace {

constexpr Time kLineInterval = std::chrono::milliseconds(200);
constexpr int kLineBurst = 100;
constexpr std::size_t kQueuedLines = 1'024;

/// Once printable it has no control characters and is valid UTF-8, so this is a JSON string too.
std::string as_string(std::string_view text) {
  std::string result = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
  }
  return result + '"';
}

}  // namespace

std::string log_line(Log::Format format, Log::Level level, std::string_view event,
                     std::initializer_list<Log::Field> fields, std::uint64_t suppressed) {
  const bool json = format == Log::Format::json;
  const std::string level_name = std::array{"info", "warning", "error"}.at(static_cast<std::size_t>(level));
  std::string line = json ? "\"level\":" + as_string(level_name) + ",\"event\":" + as_string(event)
                          : level_name + " " + std::string(event);
  const auto add = [&](const Log::Field& field) {
    const auto* number = std::get_if<std::uint64_t>(&field.value);
    line += json ? "," + as_string(field.name) + ":" : " " + std::string(field.name) + "=";
    line += number != nullptr ? std::to_string(*number) : as_string(std::get<std::string_view>(field.value));
  };
  for (const Log::Field& field : fields) add(field);
  if (suppressed > 0) add({"suppressed", suppressed});
  return line;
}

struct Log::Sink {
  std::shared_ptr<spdlog::details::thread_pool> writer =
      std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1);
  std::shared_ptr<spdlog::logger> logger =
      std::make_shared<spdlog::async_logger>("foothold", std::make_shared<spdlog::sinks::stderr_sink_mt>(),
                                             writer, spdlog::async_overflow_policy::overrun_oldest);
};

Log::Log(Format format) : format_(format), sink_(std::make_unique<Sink>()) {
  const std::string time = "%Y-%m-%dT%H:%M:%S.%eZ";
  sink_->logger->set_pattern(format == Format::json ? R"({"time":")" + time + R"(",%v})" : time + " %v",
                             spdlog::pattern_time_type::utc);
}

Log::~Log() = default;

void Log::write(Level level, std::string_view event, std::initializer_list<Field> fields) {
  const std::lock_guard lock(mutex_);
  Limit& limit = limits_.try_emplace(event, Limit{Allowance(kLineInterval, kLineBurst)}).first->second;
  if (!limit.allowance.spend(steady_now())) {
    ++limit.suppressed;
    return;
  }
  sink_->logger->log(spdlog::level::info,
                     log_line(format_, level, event, fields, std::exchange(limit.suppressed, 0)));
}

}  // namespace foothold
