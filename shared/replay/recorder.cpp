// The queue between ticks and the disk, and the thread that empties it.
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "foothold/replay.hpp"
#include "shared/replay/block_codec.hpp"
#include "shared/replay/container.hpp"
#include "shared/replay/folder.hpp"
#include "shared/replay/sink.hpp"
#include "shared/support/platform/process.hpp"

namespace foothold {
namespace {

// Minutes of a thousand players.
constexpr std::size_t kMaxQueuedBytes = std::size_t{32} << 20;

}  // namespace

struct RecorderInternals {
  static RecorderInternals& of(Recorder& recorder) { return *recorder.internals_; }

  struct File {
    std::string label;
    std::atomic<bool> closed = false;  ///< It takes no more blocks.
    // The writer's own:
    std::string room{};
    std::filesystem::path path{};
    std::size_t unpacked = 0;
    std::size_t switches = 0;
    bool failed = false;
  };

  struct Job {
    std::shared_ptr<File> file;
    replay::Block block;
    std::size_t weight;
    bool overflowed;  ///< The block did not fit in the queue, and has only its header.
  };

  RecorderInternals(const std::string& path, RecorderOptions chosen)
      : options(std::move(chosen)), folder(path, options.max_bytes), writer([this] { work(); }) {}

  ~RecorderInternals() {
    {
      const std::lock_guard lock(mutex);
      ending = true;
    }
    changed.notify_all();
    writer.join();
  }

  bool add(const std::shared_ptr<File>& file, replay::Block block) {
    if (file->closed) return false;
    const std::size_t weight = weight_of(block);
    std::unique_lock lock(mutex);
    const auto fits = [&] { return queued == 0 || queued + weight <= kMaxQueuedBytes; };
    if (options.wait_for_disk) changed.wait(lock, fits);
    if (fits()) {
      jobs.push_back({file, std::move(block), weight, false});
      queued += weight;
    } else {
      file->closed = true;
      jobs.push_back({file, {std::move(block.header)}, 0, true});
    }
    lock.unlock();
    changed.notify_all();
    return !file->closed;
  }

  void work() {
    // Signals are the program's to handle, and a limit on file size must fail a write, not end the process.
    platform::block_all_signals();
    for (std::unique_lock lock(mutex);;) {
      changed.wait(lock, [&] { return ending || !jobs.empty(); });
      if (jobs.empty()) return;
      std::deque<Job> taken = std::exchange(jobs, {});
      lock.unlock();
      std::size_t weight = 0;
      for (; !taken.empty(); taken.pop_front()) {
        weight += taken.front().weight;
        attempt(taken.front());
      }
      lock.lock();
      queued -= weight;
      changed.notify_all();
    }
  }

  void attempt(const Job& job) {
    File& file = *job.file;
    if (file.failed) return;
    if (job.block.header) file.room = job.block.header->room;
    try {
      if (job.overflowed) throw std::runtime_error("the disk is too slow");
      write(file, job.block);
    } catch (const std::exception& error) {
      file.closed = file.failed = true;
      ++stopped;
      if (options.on_stop) options.on_stop(file.room, error.what());
    }
  }

  void write(File& file, const replay::Block& block) {
    const Buffer plain = encode(block);
    file.unpacked += plain.size();
    if (file.unpacked > replay::kMaxRecordingBytes)
      throw std::runtime_error("a recording holds at most 1 GiB");
    for (const replay::Switch& each : block.switches) file.switches += each.count();
    if (file.switches > replay::kMaxSwitchesInAFile)
      throw std::runtime_error("a recording holds at most 67108864 switches");
    Buffer packed = packer.pack(plain);
    if (file.path.empty()) {
      const Buffer start = replay::preamble();
      packed.insert(packed.begin(), start.begin(), start.end());
      file.path = folder.create(file.label, packed);
    } else {
      folder.append(file.path, packed);
    }
    bytes += packed.size();
  }

  RecorderOptions options;
  replay::Folder folder;
  replay::Packer packer;
  std::atomic<std::uint64_t> bytes = 0;
  std::atomic<std::uint64_t> stopped = 0;

  std::mutex mutex;  // Never held during I/O.
  std::condition_variable changed;
  std::deque<Job> jobs;
  std::size_t queued = 0;
  bool ending = false;
  std::thread writer;
};

Recorder::Recorder(const std::string& folder, RecorderOptions options)
    : internals_(std::make_unique<RecorderInternals>(folder, std::move(options))) {}

Recorder::~Recorder() = default;

RecorderStats Recorder::stats() const { return {internals_->bytes, internals_->stopped}; }

replay::Sink replay::open_file(Recorder& recorder, std::string label) {
  const auto file = std::make_shared<RecorderInternals::File>();
  file->label = std::move(label);
  return [&internals = RecorderInternals::of(recorder), file](Block block) {
    return internals.add(file, std::move(block));
  };
}

}  // namespace foothold
