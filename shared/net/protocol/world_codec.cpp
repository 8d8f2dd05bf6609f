#include "shared/net/protocol/world_codec.hpp"

#include <world_generated.h>

#include <type_traits>

#include "shared/net/protocol/settings_codec.hpp"
#include "shared/net/wire/flat.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/require.hpp"

namespace foothold {
namespace {

using flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

// Far more than there will ever be. It bounds the work that a hostile list of keys can cause.
constexpr std::size_t kMaxSettingKeys = 1'024;
constexpr std::int64_t kNeverBack = -1;
// Every release has sent this many of a surface's numbers. Those added since are 0 unless they are used.
constexpr std::size_t kFirstSurfaceNumbers = 3;

template <class T>
constexpr bool kIsLabel = std::is_same_v<std::remove_cvref_t<T>, std::string>;

wire::Vec2 to_wire(const Point& point) {
  const Position position = to_position(point);
  return {position.x.raw, position.y.raw};
}

Offset<wire::Surface> add_surface(FlatBufferBuilder& builder, const Surface& surface) {
  std::vector<std::int64_t> numbers;
  std::vector<Offset<flatbuffers::String>> labels;
  for_each_surface_setting(surface, [&](SettingKey, const auto& value) {
    if constexpr (kIsLabel<decltype(value)>) {
      labels.push_back(builder.CreateString(value));
    } else {
      numbers.push_back(to_millionths(value));
    }
  });
  while (numbers.size() > kFirstSurfaceNumbers && numbers.back() == 0) numbers.pop_back();
  const auto name = builder.CreateString(surface.name);
  const auto number_vector = builder.CreateVector(numbers);
  return wire::CreateSurface(builder, name, number_vector, builder.CreateVector(labels));
}

Offset<wire::Path> add_path(FlatBufferBuilder& builder, std::size_t shape, const Path& path) {
  std::vector<std::int64_t> offsets;
  for (const Point offset : path.offsets)
    offsets.insert(offsets.end(), {to_millionths(offset.x), to_millionths(offset.y)});
  return wire::CreatePathDirect(builder, static_cast<std::uint32_t>(shape), to_millionths(path.speed),
                                &offsets, path.loop, to_millionths(path.wait), to_millionths(path.phase));
}

wire::Zone zone_of(std::size_t index, const Shape& shape) {
  const auto millionths = [](double value) { return static_cast<std::int32_t>(to_millionths(value)); };
  return {static_cast<std::uint32_t>(index), millionths(shape.wind.x), millionths(shape.wind.y),
          millionths(shape.gravity.value_or(0)), shape.gravity.has_value()};
}

Offset<wire::Marker> add_marker(FlatBufferBuilder& builder, const Marker& marker) {
  std::vector<Offset<flatbuffers::String>> properties;
  for (const auto& [key, value] : marker.properties) {
    properties.push_back(builder.CreateString(key));
    properties.push_back(builder.CreateString(value));
  }
  const wire::Vec2 min = to_wire(marker.min);
  const wire::Vec2 max = to_wire(marker.max);
  const auto name = builder.CreateString(marker.name);
  return wire::CreateMarker(builder, name, &min, &max, builder.CreateVector(properties));
}

Offset<wire::LevelObject> add_object(FlatBufferBuilder& builder, const LevelObject& object) {
  const wire::Vec2 min = to_wire(object.min);
  const wire::Vec2 max = to_wire(object.max);
  return wire::CreateLevelObject(builder, static_cast<wire::ObjectKind>(object.kind), &min, &max,
                                 static_cast<std::uint8_t>(object.pushers));
}

Offset<wire::Trigger> add_trigger(FlatBufferBuilder& builder, const Trigger& trigger) {
  const auto add_name = [&](const std::string& name) {
    return name.empty() ? Offset<flatbuffers::String>() : builder.CreateString(name);
  };
  const auto off_while = add_name(trigger.off_while);
  const auto on_while = add_name(trigger.on_while);
  const auto path_while = add_name(trigger.path_while);
  Offset<wire::Crumble> crumble;
  if (const std::optional<Crumble>& times = trigger.crumble) {
    crumble = wire::CreateCrumble(builder, to_millionths(times->after),
                                  times->back ? to_millionths(*times->back) : kNeverBack);
  }
  return wire::CreateTrigger(builder, static_cast<std::uint32_t>(trigger.shape), off_while, on_while,
                             path_while, crumble);
}

/// The verifier limits the tables that it visits, but not the strings. With many tables sharing one long list
/// of them its time would be quadratic, so they are counted first.
std::uint64_t count_listed_strings(const Buffer& bytes, flatbuffers::Verifier verifier) {
  using Tables = flatbuffers::Vector<Offset<flatbuffers::Table>>;
  const auto list_in = [&](const flatbuffers::Table& table, flatbuffers::voffset_t field) {
    require(table.VerifyTableStart(verifier) && table.VerifyOffset(verifier, field) &&
                verifier.VerifyVector(table.GetPointer<const Tables*>(field)) && verifier.EndTable(),
            "the world is damaged");
    return table.GetPointer<const Tables*>(field);
  };
  const auto count_in = [&](flatbuffers::voffset_t tables_field, flatbuffers::voffset_t strings_field) {
    const Tables* tables = list_in(*flatbuffers::GetRoot<flatbuffers::Table>(bytes.data()), tables_field);
    std::uint64_t count = 0;
    for (flatbuffers::uoffset_t i = 0; i < size_of(tables); ++i)
      count += size_of(list_in(*tables->Get(i), strings_field));
    return count;
  };
  require(verifier.VerifyOffset(0) != 0, "the world is damaged");
  return count_in(wire::World::VT_SURFACES, wire::Surface::VT_LABELS) +
         count_in(wire::World::VT_MARKERS, wire::Marker::VT_PROPERTIES);
}

/// FlatBuffers lets many offsets share one string or vector, so a small buffer could unfold into a huge
/// level. This reader copies out no more than came in.
class WorldReader {
 public:
  WorldReader(const wire::World& world, std::size_t bytes) : world_(world), bytes_left_(bytes) {
    require(size_of(world.setting_keys()) <= kMaxSettingKeys, "too many settings");
    keys_ = size_of(world.setting_keys()) == 0 ? version_1_keys() : texts(world.setting_keys());
  }

  Settings settings() {
    Settings settings = settings_from(keys_, numbers(world_.settings()));
    require(size_of(world_.surfaces()) > 0 && size_of(world_.surfaces()) <= kMaxSurfaces,
            "no surfaces, or too many");
    settings.surfaces.clear();
    for (const wire::Surface* sent : *world_.surfaces()) settings.surfaces.push_back(surface(*sent));
    check_settings(settings);
    return settings;
  }

  std::vector<Settings> profiles() {
    const std::vector<std::int64_t> values = numbers(world_.profiles());
    std::vector<Settings> profiles;
    for (std::span rest(values); !rest.empty(); rest = rest.subspan(keys_.size())) {
      require(profiles.size() < kMaxProfiles, "too many profiles");
      profiles.push_back(settings_from(keys_, rest.first(std::min(rest.size(), keys_.size()))));
    }
    return profiles;
  }

  Level level(const Settings& settings) {
    require(size_of(world_.shapes()) <= kMaxShapes && size_of(world_.points()) <= kMaxPoints &&
                size_of(world_.spawns()) <= kMaxSpawns && size_of(world_.markers()) <= kMaxMarkers &&
                size_of(world_.objects()) <= kMaxCrates && size_of(world_.triggers()) <= kMaxTriggers,
            "the level is over a limit");
    Level level;
    each(world_.spawns(), [&](const wire::Vec2& spawn) { level.spawns.push_back(point(&spawn)); });
    each(world_.shapes(), [&](const wire::Shape& sent) { level.shapes.push_back(shape(sent, settings)); });
    each(world_.paths(), [&](const wire::Path& sent) {
      require(sent.shape() < level.shapes.size(), "a path has no shape");
      level.shapes[sent.shape()].path = path(sent);
    });
    each(world_.zones(), [&](const wire::Zone& sent) {
      require(sent.shape() < level.shapes.size(), "a zone has no shape");
      Shape& zone = level.shapes[sent.shape()];
      zone.wind = {from_millionths(sent.wind_x()), from_millionths(sent.wind_y())};
      if (sent.has_gravity()) zone.gravity = from_millionths(sent.gravity());
    });
    each(world_.markers(), [&](const wire::Marker& sent) { level.markers.push_back(marker(sent)); });
    each(world_.objects(), [&](const wire::LevelObject& sent) { level.objects.push_back(object(sent)); });
    each(world_.triggers(), [&](const wire::Trigger& sent) {
      require(sent.shape() < level.shapes.size(), "a trigger has no shape");
      level.triggers.push_back(trigger(sent));
    });
    return level;
  }

 private:
  template <class Vector, class Visit>
  static void each(const Vector* vector, Visit visit) {
    if (vector == nullptr) return;
    for (const auto* element : *vector) visit(*element);
  }

  static Point point(const wire::Vec2* sent) {
    require(sent != nullptr, "a point is missing");
    return to_metres(Position{{sent->x()}, {sent->y()}});
  }

  void spend(std::size_t bytes) {
    require(bytes <= bytes_left_, "it holds more than its size allows");
    bytes_left_ -= bytes;
  }

  std::string text(const flatbuffers::String* sent) {
    spend(size_of<char>(sent) + sizeof(flatbuffers::uoffset_t));
    return text_of(sent);
  }

  std::vector<std::string> texts(const flatbuffers::Vector<Offset<flatbuffers::String>>* sent) {
    std::vector<std::string> values;
    each(sent, [&](const flatbuffers::String& value) { values.push_back(text(&value)); });
    return values;
  }

  /// Copied as bytes, since the verifier does not check that a vector's elements are aligned.
  std::vector<std::int64_t> numbers(const flatbuffers::Vector<std::int64_t>* sent) {
    spend(size_of(sent) * sizeof(std::int64_t));
    std::vector<std::int64_t> values(size_of(sent));
    if (!values.empty()) std::memcpy(values.data(), sent->Data(), values.size() * sizeof(std::int64_t));
    return values;
  }

  Surface surface(const wire::Surface& sent) {
    Surface surface{text(sent.name())};
    const std::vector<std::int64_t> values = numbers(sent.numbers());
    const std::vector<std::string> labels = texts(sent.labels());
    std::size_t next_number = 0;
    std::size_t next_label = 0;
    // A list from an older release is shorter, and the keys added since keep their defaults.
    for_each_surface_setting(surface, [&](SettingKey, auto& value) {
      if constexpr (kIsLabel<decltype(value)>) {
        if (next_label < labels.size()) value = labels[next_label++];
      } else {
        if (next_number < values.size()) value = from_millionths(values[next_number++]);
      }
    });
    require(next_number == values.size() && next_label == labels.size(), "its surfaces need a newer release");
    return surface;
  }

  Shape shape(const wire::Shape& sent, const Settings& settings) {
    require(sent.kind() <= wire::ShapeKind::MAX && sent.geometry() <= wire::Geometry::MAX &&
                sent.surface() < settings.surfaces.size() &&
                sent.points() <= size_of(world_.points()) - next_point_,
            "a shape is out of range");
    Shape shape{static_cast<ShapeKind>(sent.kind()), static_cast<Geometry>(sent.geometry())};
    for (std::uint32_t i = 0; i < sent.points(); ++i)
      shape.points.push_back(point(world_.points()->Get(next_point_++)));
    shape.surface = settings.surfaces[sent.surface()].name;
    shape.layer = sent.layer();
    shape.droppable = sent.droppable();
    return shape;
  }

  Path path(const wire::Path& sent) {
    const std::vector<std::int64_t> values = numbers(sent.offsets());
    Path path{{},
              from_millionths(sent.speed()),
              sent.loop(),
              from_millionths(sent.wait()),
              from_millionths(sent.phase())};
    for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
      path.offsets.push_back({from_millionths(values[i]), from_millionths(values[i + 1])});
    }
    return path;
  }

  Marker marker(const wire::Marker& sent) {
    Marker marker{text(sent.name()), point(sent.min()), point(sent.max())};
    const std::vector<std::string> pairs = texts(sent.properties());
    for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) marker.properties[pairs[i]] = pairs[i + 1];
    return marker;
  }

  static LevelObject object(const wire::LevelObject& sent) {
    require(sent.kind() <= wire::ObjectKind::MAX, "its objects need a newer release");
    return {static_cast<ObjectKind>(sent.kind()), point(sent.min()), point(sent.max()), sent.pushers()};
  }

  Trigger trigger(const wire::Trigger& sent) {
    const auto name = [&](const flatbuffers::String* given) { return given != nullptr ? text(given) : ""; };
    Trigger trigger{ShapeId{sent.shape()}, name(sent.off_while()), name(sent.on_while()),
                    name(sent.path_while())};
    if (const wire::Crumble* times = sent.crumble()) {
      trigger.crumble = Crumble{from_millionths(times->after())};
      if (times->back() != kNeverBack) trigger.crumble->back = from_millionths(times->back());
    }
    return trigger;
  }

  const wire::World& world_;
  std::size_t bytes_left_;
  SettingKeys keys_;
  flatbuffers::uoffset_t next_point_ = 0;
};

}  // namespace

Buffer encode_world(const World& world) {
  FlatBufferBuilder builder;
  const Level& level = world.level();
  std::vector<Offset<wire::Surface>> surfaces;
  for (const Surface& surface : world.settings().surfaces) surfaces.push_back(add_surface(builder, surface));
  std::vector<Offset<wire::Marker>> markers;
  for (const Marker& marker : level.markers) markers.push_back(add_marker(builder, marker));
  std::vector<wire::Vec2> spawns;
  for (const Point spawn : level.spawns) spawns.push_back(to_wire(spawn));
  std::vector<Offset<wire::LevelObject>> objects;
  for (const LevelObject& object : level.objects) objects.push_back(add_object(builder, object));
  std::vector<Offset<wire::Trigger>> triggers;
  for (const Trigger& trigger : level.triggers) triggers.push_back(add_trigger(builder, trigger));

  std::vector<wire::Shape> shapes;
  std::vector<wire::Vec2> points;
  std::vector<Offset<wire::Path>> paths;
  std::vector<wire::Zone> zones;
  for (const Shape& shape : level.shapes) {
    if (shape.kind == ShapeKind::zone) zones.push_back(zone_of(shapes.size(), shape));
    if (shape.path) paths.push_back(add_path(builder, shapes.size(), *shape.path));
    for (const Point point : shape.points) points.push_back(to_wire(point));
    const SurfaceId surface = CompiledWorld::of(world).shape(static_cast<ShapeId>(shapes.size())).surface;
    shapes.emplace_back(static_cast<std::uint32_t>(shape.points.size()), static_cast<std::uint16_t>(surface),
                        static_cast<wire::ShapeKind>(shape.kind), static_cast<wire::Geometry>(shape.geometry),
                        static_cast<std::uint8_t>(shape.layer), shape.droppable);
  }

  const SettingKeys keys = keys_in_use(world.settings(), world.profiles());
  std::vector<Offset<flatbuffers::String>> key_texts;
  for (const std::string& key : keys) key_texts.push_back(builder.CreateString(key));
  std::vector<std::int64_t> settings;
  append_values(world.settings(), keys, settings);
  std::vector<std::int64_t> profiles;
  for (const Settings& profile : world.profiles()) append_values(profile, keys, profiles);
  builder.Finish(
      wire::CreateWorldDirect(builder, &settings, &surfaces, &spawns, &shapes, &points, &paths, &markers,
                              &profiles, &key_texts, objects.empty() ? nullptr : &objects,
                              triggers.empty() ? nullptr : &triggers, zones.empty() ? nullptr : &zones));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

World decode_world(const Buffer& bytes) {
  constexpr flatbuffers::uoffset_t kMaxDepth = 8;
  constexpr auto kMaxTables = static_cast<flatbuffers::uoffset_t>(kMaxShapes + kMaxMarkers + kMaxSurfaces +
                                                                  kMaxCrates + 2 * kMaxTriggers + 1);
  require(!bytes.empty() && bytes.size() <= kMaxWorldBytes, "the world is empty or too large");
  flatbuffers::Verifier verifier(bytes.data(), bytes.size(), kMaxDepth, kMaxTables);
  require(count_listed_strings(bytes, verifier) <= bytes.size() / sizeof(flatbuffers::uoffset_t),
          "it holds more than its size allows");
  require(wire::VerifyWorldBuffer(verifier), "the world is damaged");
  WorldReader reader(*wire::GetWorld(bytes.data()), bytes.size());
  Settings settings = reader.settings();
  Level level = reader.level(settings);
  return World(std::move(level), std::move(settings), reader.profiles());
}

std::uint64_t digest_of(Bytes bytes) {
  std::uint64_t digest = 0xCBF2'9CE4'8422'2325;
  for (const std::uint8_t byte : bytes) digest = (digest ^ byte) * 0x100'0000'01B3;
  return digest;
}

}  // namespace foothold
