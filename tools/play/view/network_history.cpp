#include "tools/play/view/network_history.hpp"

namespace foothold::play {
namespace {

void push(NetworkHistory::Series& series, double value) {
  std::shift_left(series.begin(), series.end(), 1);
  series.back() = static_cast<float>(value);
}

/// A new connection counts from zero again.
double growth(std::uint64_t before, std::uint64_t now) {
  return static_cast<double>(now >= before ? now - before : now);
}

}  // namespace

void NetworkHistory::update(const Scene& scene) {
  const ClientStats now = scene.stats.value_or(ClientStats{});
  // A level's download would flatten the rest of its graph.
  if (scene.cut) last_ = now;
  waited_ += scene.seconds;
  if (waited_ < kSampleSeconds) return;
  push(round_trip_ms, to_seconds(now.round_trip) * 1'000);
  push(lead_ms, to_seconds(now.lead) * 1'000);
  push(corrections, growth(last_.corrections, now.corrections));
  push(bytes_down, growth(last_.traffic.bytes_received, now.traffic.bytes_received) / waited_);
  push(bytes_up, growth(last_.traffic.bytes_sent, now.traffic.bytes_sent) / waited_);
  last_ = now;
  waited_ = 0;
}

}  // namespace foothold::play
