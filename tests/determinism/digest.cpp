#include "tests/determinism/digest.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "shared/simulation/world/setting_table.hpp"
#include "shared/simulation/world/version_1_settings.hpp"
#include "shared/support/text.hpp"

namespace foothold::test {
namespace {

std::uint64_t bits_of(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

std::uint64_t bits_of(std::optional<double> value) { return value ? bits_of(*value) : 1; }

template <class Unit>
std::uint64_t bits_of(Quantity<Unit> value) {
  return static_cast<std::uint64_t>(value.raw);
}

template <class Whole>
std::uint64_t bits_of(Whole value) {
  return static_cast<std::uint64_t>(value);
}

}  // namespace

template <class... Values>
void Digest::mix(Values... values) {
  for (const std::uint64_t bits : {bits_of(values)...}) {
    hash_ = (hash_ + bits + 1) * 0x9E37'79B9'7F4A'7C15U;
    hash_ ^= hash_ >> 29;
  }
}

void Digest::add(const CharacterState& state) { mix(hash_of(state)); }

void Digest::add(const GameState& game) { mix(hash_of({}, game)); }

void Digest::add(const GroundReport& report) {
  mix(report.grounded, report.normal.x, report.normal.y, report.slope_angle, report.on_slope, report.shape,
      report.surface, report.near_edge, report.edge, report.over_void, report.can_drop,
      report.passing_through, report.can_coyote_jump, report.wall);
}

void Digest::add(const Event& event) {
  mix(event.tick.count, event.type, event.foot, event.surface, event.speed, event.code, event.value);
}

void Digest::add(const Landing& landing) {
  mix(landing.tick.count, landing.position.x, landing.position.y, landing.surface, landing.speed);
}

void Digest::add(Position position) { mix(position.x, position.y); }

void Digest::add(std::uint64_t hash) { mix(hash); }

void Digest::add(const Level& level) {
  for (const Point spawn : level.spawns) mix(spawn.x, spawn.y);
  for (const Shape& shape : level.shapes) {
    mix(shape.kind, shape.geometry, shape.layer, shape.droppable);
    for (const Point point : shape.points) mix(point.x, point.y);
    if (!shape.path) continue;
    mix(shape.path->speed);
    for (const Point offset : shape.path->offsets) mix(offset.x, offset.y);
  }
}

void Digest::add(const Settings& settings) {
  const Settings standard;
  std::map<std::string_view, std::uint64_t> defaults;
  for_each_setting(standard, [&](SettingKey key, auto value) { defaults[key.name] = bits_of(value); });
  for_each_setting(settings, [&](SettingKey key, auto value) {
    // A later setting counts only where it is used, so that adding one changes no hash.
    const bool is_first = std::count(kVersion1Settings.begin(), kVersion1Settings.end(), key.name) > 0;
    if (is_first || bits_of(value) != defaults[key.name]) this->mix(value);
  });
  for (const Surface& surface : settings.surfaces) mix(surface.friction, surface.bounce);
}

std::string Digest::hex() const { return hex_digits(hash_, 16); }

}  // namespace foothold::test
