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
/// The share of the view that a span may fill.
constexpr double kFill = 0.7;
constexpr double kZoomEagerness = 2;
/// A level is small if all of it shows at this zoom.
constexpr double kSmallLevelZoom = 32;

double followed(double centre, double aim, double target, double span, double half_view, double low,
                double high, double share, double warp) {
  const bool fits = high - low <= 2 * half_view + 1e-9;
  const auto goal_for = [&](double at) {
    return fits ? (low + high) / 2 : std::clamp(at, low + half_view, high - half_view);
  };
  const double goal = goal_for(aim);
  centre += goal - goal_for(aim - warp);
  const double leash = std::max((fits ? half_view : half_view * kLeash) - span / 2, 0.0);
  return std::clamp(centre + (goal - centre) * share, target - leash, target + leash);
}

}  // namespace

void Camera::follow(Point target, const Bounds& level, double seconds, Point span) {
  const bool glide = std::exchange(placed_, true);
  const auto share = [&](double eagerness) { return glide ? 1 - std::exp(-eagerness * seconds) : 1; };
  const Point extent = level.max - level.min;
  const double whole = 1 / std::max({extent.x / size_.x, extent.y / size_.y, 1 / chosen_zoom_});
  const bool shows_whole = fits_levels_ && whole >= kSmallLevelZoom;
  const double fitting =
      shows_whole ? whole : kFill / std::max({span.x / size_.x, span.y / size_.y, kFill / chosen_zoom_});
  zoom_ = std::max(std::min(fitting, zoom_ + (fitting - zoom_) * share(kZoomEagerness)), kMinZoom);
  const Point half = size_ * (0.5 / zoom_);
  // The sky is open: a level's top is no limit.
  const double sky =
      shows_whole ? level.max.y : std::max({level.max.y, target.y, target.y - warp_.y}) + 2 * half.y;
  const Point warp = std::exchange(warp_, {});
  const double look = half.y * (upside_down_ ? -kLookUp : kLookUp);
  centre_ = {followed(centre_.x, target.x, target.x, span.x, half.x, level.min.x, level.max.x,
                      share(kEagerness.x), warp.x),
             followed(centre_.y, target.y + look, target.y, span.y, half.y, level.min.y, sky,
                      share(kEagerness.y), warp.y)};
}

}  // namespace foothold::play
