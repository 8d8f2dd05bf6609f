#include "tools/play/view/dust.hpp"

#include <cmath>

#include "shared/support/text.hpp"
#include "tools/play/view/geometry.hpp"

namespace foothold::play {
namespace {

constexpr double kLifeSeconds = 0.5;

struct Material {
  double rise;
  double gravity;
  double radius;
};

Material material_of(const std::string& surface) {
  if (surface == "shallow_water") return {4, 18, 0.06};
  if (surface == "metal" || surface == "ice") return {2.5, 12, 0.035};
  if (surface == "grass") return {2.4, 7, 0.05};
  return {0.9, 0, 0.085};
}

}  // namespace

void Dust::raise(const Event& event, Point feet, const World& world, bool upside_down) {
  const bool landed = event.type == EventType::landed;
  const std::vector<Surface>& surfaces = world.settings().surfaces;
  const auto surface = static_cast<std::size_t>(event.surface);
  if ((!landed && event.type != EventType::footstep) || surface >= surfaces.size()) return;

  const Material material = material_of(lower_case(surfaces[surface].name));
  const Colour colour = mixed(surface_colour(surfaces[surface].name), kPaper, 0.25);
  const double impact = std::clamp(to_metres_per_second(event.speed, world.settings().tick_rate), 0.0, 20.0);
  const int count = landed ? 4 + static_cast<int>(impact / 2) : 3;
  const double spread = landed ? 1.2 + impact / 8 : 0.9;
  const double up = upside_down ? -1 : 1;
  for (int i = 0; i < count && specks_.size() < kMaxSpecks; ++i) {
    const double side = between(-1, 1);
    specks_.push_back({feet + Point{side * 0.2, 0.04 * up},
                       {side * spread, material.rise * between(0.4, 1.2) * up},
                       material.gravity * up,
                       material.radius * between(0.6, landed ? 1.4 : 1),
                       colour});
  }
}

void Dust::splash(Point at, double speed) {
  const double force = std::clamp(speed, 0.0, 20.0);
  for (int i = 0; i < 8 + static_cast<int>(force) && specks_.size() < kMaxSpecks; ++i) {
    const double side = between(-1, 1);
    specks_.push_back({at + Point{side * 0.3, 0},
                       {side * (1.5 + force / 8), (3 + force / 5) * between(0.5, 1.2)},
                       18,
                       between(0.04, 0.08),
                       mixed(kWater, kPaper, between(0.3, 0.8))});
  }
}

void Dust::advance(double seconds) {
  const double drag = std::exp(-3 * seconds);
  for (Speck& speck : specks_) {
    speck.velocity = {speck.velocity.x * drag, speck.velocity.y - speck.gravity * seconds};
    speck.position = speck.position + speck.velocity * seconds;
    speck.life -= seconds / kLifeSeconds;
  }
  std::erase_if(specks_, [](const Speck& speck) { return speck.life <= 0; });
}

}  // namespace foothold::play
