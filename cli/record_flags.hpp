#pragma once

#include <iostream>
#include <memory>
#include <string>

#include "cli/command.hpp"
#include "foothold/replay.hpp"

namespace foothold::cli {

inline void report_stopped_recording(const std::string& /*room*/, const std::string& cause) {
  std::cerr << "a recording stopped: " + cause + '\n';
}

/// `--record` and `--record-limit`, which the server, the bots and `foothold netsim` share.
struct RecordFlags {
  void add_to(Command& command, const std::string& help) {
    command.option("--record", folder, help).value_name("DIR");
    command.option("--record-limit", megabytes, "Stop recording when the folder's recordings take this much")
        .range(0.01, 1e9)
        .value_name("MB");
  }

  /// Null without a folder. Throws `InputError`.
  [[nodiscard]] std::shared_ptr<Recorder> recorder(RecorderOptions options) const {
    options.max_bytes = static_cast<std::uint64_t>(megabytes * 1e6);
    return folder.empty() ? nullptr : std::make_shared<Recorder>(folder, std::move(options));
  }

  std::string folder;
  double megabytes = 1'000;
};

}  // namespace foothold::cli
