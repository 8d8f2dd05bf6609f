#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace foothold {

/// Threads that do one job together and then all wait, so that between jobs nothing needs a lock.
class WorkerPool {
 public:
  /// The caller's thread is worker 0, so a pool of one starts no thread.
  explicit WorkerPool(int size);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool();

  [[nodiscard]] int size() const { return static_cast<int>(threads_.size()) + 1; }

  /// Runs `job(worker)` on every worker, and returns when all are done. It rethrows what one of them threw.
  void run(const std::function<void(int)>& job);

 private:
  void serve(int worker);
  void do_share(int worker);

  std::mutex mutex_;
  std::condition_variable started_;
  std::condition_variable finished_;
  const std::function<void(int)>* job_ = nullptr;
  std::uint64_t jobs_ = 0;
  int working_ = 0;
  bool stopping_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace foothold
