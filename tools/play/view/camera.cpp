#include "tools/play/view/camera.hpp"

#include <cmath>
#include <utility>

namespace foothold::play {
namespace {

/// Per second. Upwards it is lazier, so that a jump does not shake the picture.
constexpr Point kEagerness{7, 3.5};
/// The share of half the view by which the target may be off centre.
constexpr double kLeash = 0.8;
/// In the same units. There is more to see above the ground than in it.
constexpr double kLookUp = 0.25;

double followed(double centre, double aim, double target, double half_view, double low, double high,
                double share) {
  const bool fits = high - low <= 2 * half_view;
  const double goal = fits ? (low + high) / 2 : std::clamp(aim, low + half_view, high - half_view);
  const double leash = fits ? half_view : half_view * kLeash;
  return std::clamp(centre + (goal - centre) * share, target - leash, target + leash);
}

}  // namespace

void Camera::follow(Point target, const Bounds& level, double seconds) {
  const bool glide = std::exchange(placed_, true);
  const auto share = [&](double eagerness) { return glide ? 1 - std::exp(-eagerness * seconds) : 1; };
  const Point half = size_ * (0.5 / zoom_);
  // The sky is open: a level's top is no limit.
  const double sky = std::max(level.max.y, target.y) + 2 * half.y;
  centre_ = {followed(centre_.x, target.x, target.x, half.x, level.min.x, level.max.x, share(kEagerness.x)),
             followed(centre_.y, target.y + half.y * kLookUp, target.y, half.y, level.min.y, sky,
                      share(kEagerness.y))};
}

}  // namespace foothold::play
