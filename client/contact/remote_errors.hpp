#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace foothold {

/// How far from their true places the other players were first predicted, in metres. For reports.
class RemoteErrors {
 public:
  void add(double metres) {
    counts_.resize(kBins);
    ++counts_[static_cast<std::size_t>(std::min(metres / kBinMetres + 0.5, kBins - 1.0))];
    ++count_;
    sum_ += metres;
  }

  RemoteErrors& operator+=(const RemoteErrors& other) {
    counts_.resize(kBins);
    for (std::size_t bin = 0; bin < other.counts_.size(); ++bin) counts_[bin] += other.counts_[bin];
    count_ += other.count_;
    sum_ += other.sum_;
    return *this;
  }

  [[nodiscard]] double mean() const { return count_ == 0 ? 0 : sum_ / static_cast<double>(count_); }
  /// The error that this share of them is at or under, to a centimetre and up to 10 m.
  [[nodiscard]] double percentile(double share) const {
    std::size_t bin = 0;
    for (std::uint64_t seen = 0; bin + 1 < counts_.size(); ++bin) {
      seen += counts_[bin];
      if (static_cast<double>(seen) >= share * static_cast<double>(count_)) break;
    }
    return static_cast<double>(bin) * kBinMetres;
  }

 private:
  static constexpr std::size_t kBins = 1'001;
  static constexpr double kBinMetres = 0.01;

  std::vector<std::uint64_t> counts_;  // Empty until it is used.
  std::uint64_t count_ = 0;
  double sum_ = 0;
};

}  // namespace foothold
