#include "foothold/world.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "foothold/error.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/machinery.hpp"

namespace foothold {

namespace {

void add_profile(CompiledWorld& world, Settings profile) {
  const std::string place = "profiles[" + std::to_string(world.profiles.size()) + "].";
  // Every character shares the room's clock, and the index of the shapes on the body's layers.
  constexpr const char* kMustMatch = "a profile must have the same as the standard settings";
  if (profile.tick_rate != world.settings.tick_rate) throw InputError(place + "tick_rate", kMustMatch);
  if (profile.body.layers != world.settings.body.layers) throw InputError(place + "body.layers", kMustMatch);
  if (profile.contact != Settings::Contact{} && profile.contact != world.settings.contact)
    throw InputError(place + "contact", kMustMatch);
  profile.contact = world.settings.contact;
  profile.surfaces = world.settings.surfaces;
  try {
    world.profile_tunings.push_back(make_tuning(profile));
  } catch (const InputError& error) {
    throw InputError(place + error.place(), error.cause());
  }
  world.profiles.push_back(std::move(profile));
}

void add_crouched_tunings(CompiledWorld& world) {
  const auto crouches = [](const Settings& settings) { return settings.crouch.enabled; };
  if (!crouches(world.settings) && std::none_of(world.profiles.begin(), world.profiles.end(), crouches))
    return;
  world.crouched_tunings.push_back(make_crouched_tuning(world.settings));
  for (const Settings& profile : world.profiles)
    world.crouched_tunings.push_back(make_crouched_tuning(profile));
}

}  // namespace

World::World(Level level, Settings settings, std::vector<Settings> profiles) {
  if (profiles.size() > kMaxProfiles) throw InputError("profiles", "there may be at most 63");
  auto world = std::make_shared<CompiledWorld>();
  world->level = std::move(level);
  world->settings = std::move(settings);
  world->tuning = make_tuning(world->settings);
  for (Settings& profile : profiles) add_profile(*world, std::move(profile));
  add_crouched_tunings(*world);
  compile_level(*world);
  compile_contact(*world);
  prepare_mirror(*world);
  world->has_stances = world->regions.any_reverses_gravity || !world->crouched_tunings.empty();
  compiled_ = std::move(world);
}

const Level& World::level() const { return compiled_->level; }

const Settings& World::settings() const { return compiled_->settings; }

const std::vector<Settings>& World::profiles() const { return compiled_->profiles; }

Area World::body(Position feet, ProfileId profile) const {
  if (!compiled_->has(profile)) throw std::out_of_range("the world has no such profile");
  return area_of(compiled_->tuning_of(profile).body_at(feet));
}

Area World::body_of(const CharacterState& state) const {
  if (!compiled_->has(state.profile)) throw std::out_of_range("the world has no such profile");
  return area_of(compiled_->tuning_of(state).body_at(state.position));
}

const Marker& World::marker(MarkerId id) const { return level().markers.at(static_cast<std::size_t>(id)); }

Area World::area(MarkerId id) const { return area_of(compiled_->markers.at(static_cast<std::size_t>(id))); }

std::vector<MarkerId> World::markers_named(std::string_view name) const {
  std::vector<MarkerId> found;
  for (std::uint32_t id = 0; id < level().markers.size(); ++id) {
    if (level().markers[id].name == name) found.push_back(MarkerId{id});
  }
  return found;
}

std::vector<ShapeId> World::shapes_within(Area area) const {
  const Box box{inside_the_rim(area.min), inside_the_rim(area.max)};
  const auto is_inside = [&](Point point) { return box.contains({to_position(point), to_position(point)}); };
  std::vector<ShapeId> found;
  for (std::uint32_t id = 0; id < level().shapes.size(); ++id) {
    const std::vector<Point>& points = level().shapes[id].points;
    if (std::all_of(points.begin(), points.end(), is_inside)) found.push_back(ShapeId{id});
  }
  return found;
}

MarkerId World::marker_touching(Area area, std::string_view name) const {
  MarkerId first = MarkerId::none;
  compiled_->for_each_marker({inside_the_rim(area.min), inside_the_rim(area.max)}, [&](MarkerId id) {
    if (marker(id).name == name) first = std::min(first, id);
  });
  return first;
}

const Surface& World::surface(SurfaceId id) const {
  return settings().surfaces.at(static_cast<std::size_t>(id));
}

Position World::offset(ShapeId shape, Tick tick) const {
  const std::uint32_t route = compiled_->shapes.at(static_cast<std::size_t>(shape)).route;
  return route == kNoRoute ? Position{} : compiled_->routes[route].offset_before(tick + 1);
}

Position CompiledWorld::offset_before(ShapeId id, Tick tick, const ShapeSwitches* switches) const {
  const Machinery* machinery = switches == nullptr ? nullptr : Machinery::of(*switches);
  const Position* driven = machinery == nullptr ? nullptr : machinery->offset_before(id, tick);
  const Position offset = driven != nullptr ? *driven : routes[shape(id).route].offset_before(tick);
  return original == nullptr ? offset : upturned(offset);
}

bool CompiledWorld::is_driven(ShapeId id, const ShapeSwitches* switches) {
  const Machinery* machinery = switches == nullptr ? nullptr : Machinery::of(*switches);
  return machinery != nullptr && machinery->offset_before(id, {}) != nullptr;
}

bool CompiledWorld::covers(const Piece& part, const Box& body) const {
  if (!overlaps(part, body)) return false;
  if (!part.interior) return true;

  // The polygon's edges answer for themselves, which leaves a body that is wholly inside: under an odd
  // number of edges.
  const Position centre = body.centre() - (part.box.min - piece(part.id).box.min);
  bool inside = false;
  for (const Piece* edge = &piece(shape(part.shape).first_piece); edge->id != part.id; ++edge) {
    const bool in_line = edge->box.min.x <= centre.x && centre.x < edge->box.max.x;
    if (in_line && top_under(*edge, {centre, centre}) > centre.y) inside = !inside;
  }
  return inside;
}

}  // namespace foothold
