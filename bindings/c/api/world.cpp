#include "bindings/c/objects.hpp"
#include "bindings/c/paths.hpp"
#include "foothold/files.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

static_assert(sizeof(foothold_point) == sizeof(Point) && offsetof(foothold_point, y) == offsetof(Point, y));
static_assert(FOOTHOLD_SHAPE_ZONE == static_cast<int>(ShapeKind::zone));
static_assert(FOOTHOLD_GEOMETRY_LINE == static_cast<int>(Geometry::line));

bool is_given(const char* text) { return text != nullptr && *text != '\0'; }

template <class Read>
std::vector<Settings> profiles_of(const foothold_world_source& source, Read read_one) {
  std::vector<Settings> profiles(ranged(source.profile_count, 0, kMaxProfiles, "profile_count"));
  if (!profiles.empty()) required(source.profiles, "profiles");
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    if (is_given(source.profiles[i])) profiles[i] = read_one(source.profiles[i], i);
  }
  return profiles;
}

template <class List>
std::int32_t count(const List& list) {
  return static_cast<std::int32_t>(list.size());
}

}  // namespace

foothold_result foothold_world_load(const foothold_world_source* paths, foothold_world** world) {
  return create(world, [&] {
    const foothold_world_source source = read(paths, "paths");
    std::vector<Settings> profiles = profiles_of(
        source, [](const char* path, std::size_t /*index*/) { return load_settings(path_of(path)); });
    // Only this way does an error in a shape name its file.
    const World plain = load_world(path_of(source.level), path_of(source.config),
                                   {path_of(source.rules), optional_text(source.level_name)});
    if (profiles.empty()) return std::make_shared<World>(plain);
    return std::make_shared<World>(plain.level(), plain.settings(), std::move(profiles));
  });
}

foothold_result foothold_world_parse(const foothold_world_source* texts, foothold_world** world) {
  return create(world, [&] {
    const foothold_world_source source = read(texts, "texts");
    if (is_given(source.rules) || is_given(source.level_name)) {
      refuse("texts", "rules and a level name are for maps and projects, which can only be loaded");
    }
    return std::make_shared<World>(
        is_given(source.level) ? parse_level(source.level, "level") : builtin_level(),
        is_given(source.config) ? parse_settings(source.config, "config") : Settings{},
        profiles_of(source, [](const char* text, std::size_t index) {
          return parse_settings(text, "profiles[" + std::to_string(index) + "]");
        }));
  });
}

foothold_result foothold_world_share(const foothold_world* world, foothold_world** shared) {
  return create(shared, [&] { return std::make_shared<World>(*Use(world)); });
}

foothold_result foothold_world_destroy(foothold_world* world) { return destroy(world); }

foothold_result foothold_world_get_info(const foothold_world* world, foothold_world_info* info) {
  return with(world, [&](const World& self) {
    Answer(info, "info")
        .give({.size = 0,
               .tick_rate = self.settings().tick_rate,
               .shapes = count(self.level().shapes),
               .surfaces = count(self.settings().surfaces),
               .markers = count(self.level().markers),
               .spawns = count(self.level().spawns),
               .profiles = count(self.profiles()),
               .contact = self.settings().contact.enabled,
               .objects = count(self.level().objects)});
  });
}

foothold_result foothold_world_body(const foothold_world* world, foothold_vector feet, int32_t profile,
                                    foothold_area* body) {
  return with(world, [&](const World& self) {
    const auto id = ranged<ProfileId>(profile, 0, count(self.profiles()), "profile");
    required(body, "body") = to_c(self.body(position_of(feet, "feet"), id));
  });
}

foothold_result foothold_world_body_of(const foothold_world* world, const foothold_state* state,
                                       foothold_area* body) {
  return with(world, [&](const World& self) {
    required(body, "body") = to_c(self.body_of(state_of(state, self).character));
  });
}

foothold_result foothold_world_shape(const foothold_world* world, int32_t id, foothold_shape* shape) {
  return with(world, [&](const World& self) {
    const Answer answer(shape, "shape");
    if (!is_listed(id, self.level().shapes.size(), "id")) return false;
    const Shape& found = self.level().shapes[id];
    answer.give({.size = 0,
                 .kind = static_cast<std::int32_t>(found.kind),
                 .geometry = static_cast<std::int32_t>(found.geometry),
                 .layer = found.layer,
                 .moves = found.path.has_value(),
                 .point_count = static_cast<std::uint32_t>(found.points.size()),
                 .points = reinterpret_cast<const foothold_point*>(found.points.data()),
                 .surface = found.surface.c_str(),
                 .wait = found.path ? found.path->wait : 0,
                 .phase = found.path ? found.path->phase : 0,
                 .loops = found.path && found.path->loop,
                 .has_gravity = found.gravity.has_value(),
                 .gravity = found.gravity.value_or(1),
                 .wind = to_c(found.wind)});
    return true;
  });
}

foothold_result foothold_world_shape_offset(const foothold_world* world, int32_t id, foothold_tick tick,
                                            foothold_vector* offset) {
  return with(world, [&](const World& self) {
    required(offset, "offset") = to_c(self.offset(shape_of(id, self), tick_of(tick)));
  });
}

foothold_result foothold_world_object(const foothold_world* world, int32_t index,
                                      foothold_level_object* object) {
  return with(world, [&](const World& self) {
    const Answer answer(object, "object");
    if (!is_listed(index, self.level().objects.size())) return false;
    const LevelObject& found = self.level().objects[index];
    answer.give({.size = 0,
                 .kind = static_cast<std::int32_t>(found.kind),
                 .min = to_c(found.min),
                 .max = to_c(found.max),
                 .pushers = found.pushers,
                 .reserved = 0});
    return true;
  });
}

foothold_result foothold_world_surface(const foothold_world* world, int32_t id, foothold_surface* surface) {
  return with(world, [&](const World& self) {
    const Answer answer(surface, "surface");
    if (!is_listed(id, self.settings().surfaces.size(), "id")) return false;
    const Surface& found = self.surface(static_cast<SurfaceId>(id));
    answer.give({.size = 0,
                 .id = id,
                 .friction = found.friction,
                 .bounce = found.bounce,
                 .footstep_volume = found.footstep_volume,
                 .name = found.name.c_str(),
                 .footstep = found.footstep.c_str(),
                 .landing_effect = found.landing_effect.c_str(),
                 .footstep_effect = found.footstep_effect.c_str(),
                 .belt = found.belt});
    return true;
  });
}

foothold_result foothold_world_marker(const foothold_world* world, int32_t id, foothold_marker* marker) {
  return with(world, [&](const World& self) {
    const Answer answer(marker, "marker");
    if (!is_listed(id, self.level().markers.size(), "id")) return false;
    const auto found = static_cast<MarkerId>(id);
    answer.give(
        {.size = 0, .id = id, .area = to_c(self.area(found)), .name = self.marker(found).name.c_str()});
    return true;
  });
}

foothold_result foothold_world_marker_property(const foothold_world* world, int32_t id, const char* key,
                                               const char** value) {
  return with(world, [&](const World& self) {
    const std::string_view wanted = required_text(key, "key");
    const char*& answer = required(value, "value");
    if (!is_listed(id, self.level().markers.size(), "id")) return false;
    // Not `find`, which would allocate a key, perhaps in a tick.
    for (const auto& [name, text] : self.level().markers[id].properties) {
      if (name != wanted) continue;
      answer = text.c_str();
      return true;
    }
    return false;
  });
}

foothold_result foothold_world_marker_touching(const foothold_world* world, foothold_area area,
                                               const char* name, int32_t* id) {
  return with(world, [&](const World& self) {
    required(id, "id") = to_c(self.marker_touching(area_of(area), required_text(name, "name")));
    return *id != FOOTHOLD_NO_ID;
  });
}

foothold_result foothold_world_markers_named(const foothold_world* world, const char* name, int32_t* ids,
                                             int32_t capacity, int32_t* count) {
  return with(world, [&](const World& self) {
    give_ids(self.markers_named(required_text(name, "name")), ids, capacity, count);
  });
}

foothold_result foothold_world_shapes_within(const foothold_world* world, foothold_area area, int32_t* ids,
                                             int32_t capacity, int32_t* count) {
  return with(world,
              [&](const World& self) { give_ids(self.shapes_within(area_of(area)), ids, capacity, count); });
}
