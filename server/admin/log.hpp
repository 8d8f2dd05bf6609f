#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <variant>

#include "shared/support/token_bucket.hpp"

namespace foothold {

/// The server's log: one line an event, as text or as JSON. Any thread may write, and none ever waits for
/// a slow reader. Each kind of event is rate-limited, so that nobody can fill a disk from outside.
class Log {
 public:
  enum class Format : std::uint8_t { text, json };
  enum class Level : std::uint8_t { info, warning, error };

  struct Field {
    std::string_view name;
    std::variant<std::uint64_t, std::string_view> value;  ///< Text may be anyone's.
  };

  /// To standard error.
  explicit Log(Format format);
  /// Waits a second at most for the last lines to be read.
  ~Log();

  /// `event` is a literal.
  void write(Level level, std::string_view event, std::initializer_list<Field> fields = {});

 private:
  struct Limit {
    TokenBucket bucket;
    std::uint64_t suppressed = 0;
  };
  struct Sink;

  Format format_;
  std::mutex mutex_;
  std::map<std::string_view, Limit> limits_;
  std::unique_ptr<Sink> sink_;
};

/// A line without its time. `suppressed` is how many like it were left out just before.
std::string log_line(Log::Format format, Log::Level level, std::string_view event,
                     std::initializer_list<Log::Field> fields, std::uint64_t suppressed);

}  // namespace foothold
