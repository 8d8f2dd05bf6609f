// Checks a level's crates and triggers, and turns them into integers.
#include <algorithm>
#include <map>
#include <string>

#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/world/checks.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/free_place.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr const char* kNeedsContact = "this needs contact.enabled = true in the config";
constexpr std::int64_t kMaxPiecesAtCrates = 200'000;
constexpr double kMaxCrumbleSeconds = 3'600;

/// `tuning` is scratch. `budget` bounds the search for free places, as for spawn points.
Crate placed_crate(const CompiledWorld& world, const LevelObject& object, Tuning& tuning,
                   std::int64_t& budget) {
  const Box box{to_position(object.min), to_position(object.max)};
  const auto is_in_range = [](Length size) {
    return size >= kSmallestCrate && size <= kLargestCrate + Length{1};
  };
  if (!is_in_range(box.width()) || !is_in_range(box.height()))
    throw InputError({}, "a crate is [x0, y0, x1, y1], and 0.05 to 20 m each way");
  tuning.half_width = box.width() / 2;
  tuning.height = std::min(box.height(), kLargestCrate);
  world.for_each_piece(box.grown(kSearchRadius), [&](const Piece&) { --budget; });
  if (budget < 0)
    throw InputError(
        {}, "too many shapes lie around the crates: at most 200000 boxes and edges, over all of them");
  // Halving the sum rounds alike in a mirrored level.
  const std::optional<Position> place =
      nearest_free_place({world, tuning}, {(box.min.x + box.max.x) / 2, box.min.y});
  if (!place) throw InputError({}, "the crate is inside a solid, with no free place within 0.25 m");
  return {.position = *place,
          .size = {tuning.half_width * 2, tuning.height},
          .pushers = object.pushers,
          .start = *place};
}

void compile_crates(CompiledWorld& world) {
  const std::vector<LevelObject>& objects = world.level.objects;
  check_count("objects", objects.size(), kMaxCrates, "objects");
  Tuning tuning = world.tuning;
  std::int64_t budget = kMaxPiecesAtCrates;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    if (objects[i].kind != ObjectKind::crate)
      at_place("objects", i, ".kind", [] { throw InputError({}, "a level has only crates"); });
    at_place("objects", i, ".pushers",
             [&] { check_range({}, objects[i].pushers, 1, kMaxContactCharacters); });
    at_place("objects", i, ".box",
             [&] { world.crates.push_back(placed_crate(world, objects[i], tuning, budget)); });
    world.crates.back().id = static_cast<ObjectId>(i);
  }
}

class TriggerCompiler {
 public:
  explicit TriggerCompiler(CompiledWorld& world) : world_(world), triggers_(world.triggers) {}

  /// In order of their shapes.
  void add(const Trigger& trigger) {
    const auto index = static_cast<std::size_t>(trigger.shape);
    if (index >= world_.shapes.size())
      throw InputError("triggers", "the level has no shape " + std::to_string(index));
    if (!triggers_.list.empty() && triggers_.list.back().shape == trigger.shape)
      throw InputError("triggers", "shape " + std::to_string(index) + " has two");

    CompiledTrigger compiled{trigger.shape};
    const auto compile_key = [&](const char* key, bool is_given, auto compile) {
      if (is_given && !world_.settings.contact.enabled)
        at_place("shapes", index, key, [] { throw InputError({}, kNeedsContact); });
      if (is_given) at_place("shapes", index, key, compile);
    };
    compile_key(".off_while", !trigger.off_while.empty(),
                [&] { compiled.off_while = signal_of(trigger.off_while); });
    compile_key(".on_while", !trigger.on_while.empty(),
                [&] { compiled.on_while = signal_of(trigger.on_while); });
    compile_key(".path.while", !trigger.path_while.empty(),
                [&] { drive_path(trigger.path_while, compiled); });
    compile_key(".crumble", trigger.crumble.has_value(),
                [&] { compiled.crumble = crumble_of(*trigger.crumble); });
    triggers_.list.push_back(compiled);
    triggers_.any_feels_riders |= compiled.crumble || compiled.runs_while_ridden;
  }

 private:
  Signal signal_of(const std::string& name) {
    if (const auto known = signals_.find(name); known != signals_.end()) return known->second;
    const auto signal = static_cast<Signal>(signals_.size());
    const std::size_t before = triggers_.plates.size();
    // Letter case counts only where it tells two names apart.
    for (const bool is_exact : {true, false}) {
      if (triggers_.plates.size() > before) break;
      const std::string wanted = is_exact ? name : lower_case(name);
      for (std::size_t i = 0; i < world_.markers.size(); ++i) {
        const std::string& given = world_.level.markers[i].name;
        if (given.size() == name.size() && (is_exact ? given : lower_case(given)) == wanted)
          triggers_.plates.push_back({world_.markers[i], signal});
      }
    }
    if (triggers_.plates.size() == before)
      throw InputError({}, "the level has no marker named " + in_quotes(name));
    check_count("", triggers_.plates.size(), kMaxPlates, "markers that triggers name");
    return signals_[name] = signal;
  }

  void drive_path(const std::string& name, CompiledTrigger& compiled) {
    if (world_.shape(compiled.shape).route == kNoRoute) throw InputError({}, "the shape has no path");
    const Path& path = world_.level.shapes[static_cast<std::size_t>(compiled.shape)].path.value();
    if (path.loop || to_millionths(path.wait) > 0 || to_millionths(path.phase) > 0)
      throw InputError({}, R"(a path with a "while" cannot have "loop", "wait" or "phase")");
    check_count("", ++driven_paths_, kMaxDrivenPaths, "paths with a \"while\"");
    compiled.runs_while_ridden = lower_case(name) == kRidden;
    if (!compiled.runs_while_ridden) compiled.path_while = signal_of(name);
  }

  CompiledCrumble crumble_of(const Crumble& crumble) {
    const auto ticks = [&](const char* key, double seconds) {
      if (in_range(seconds, 0, kMaxCrumbleSeconds)) return to_ticks(seconds, world_.settings.tick_rate);
      throw InputError({}, std::string(key) + " " + number_text(seconds) + " is out of range: 0 to 3600 s");
    };
    CompiledCrumble compiled{triggers_.crumbles++, ticks("after", crumble.after), std::nullopt};
    if (crumble.back) compiled.until = compiled.after + std::max(1, ticks("back", *crumble.back));
    return compiled;
  }

  CompiledWorld& world_;
  Triggers& triggers_;
  std::map<std::string, Signal> signals_;
  std::size_t driven_paths_ = 0;
};

void compile_triggers(CompiledWorld& world) {
  check_count("shapes", world.level.triggers.size(), kMaxTriggers, "shapes with triggers");
  std::vector<Trigger> by_shape = world.level.triggers;
  std::sort(by_shape.begin(), by_shape.end(),
            [](const Trigger& a, const Trigger& b) { return a.shape < b.shape; });
  TriggerCompiler compiler(world);
  for (const Trigger& trigger : by_shape) compiler.add(trigger);
}

}  // namespace

void compile_contact(CompiledWorld& world) {
  const bool is_enabled = world.settings.contact.enabled;
  if (!is_enabled && !world.level.objects.empty()) throw InputError("objects", kNeedsContact);
  compile_triggers(world);
  if (!is_enabled) return;

  compile_crates(world);
  Box extent = world.pieces.empty() ? Box{} : world.pieces.front().box;
  for (const Piece& each : world.pieces) extent = extent.joined(each.box);
  world.middle = (extent.min.x + extent.max.x) / 2;

  Piece piece{};
  piece.shape = ShapeId::none;
  piece.role = Role::body;
  for (std::size_t body = 0; body <= kMaxBodies; ++body) {
    piece.id = static_cast<PieceId>(world.pieces.size());
    world.pieces.push_back(piece);
    world.tangents.push_back({kOne, {}});
  }
}

}  // namespace foothold
