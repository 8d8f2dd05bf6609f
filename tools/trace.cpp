#include "tools/trace.hpp"

#include "shared/math/text.hpp"
#include "tools/json_text.hpp"

namespace foothold::tools {
namespace {

std::string json_number(double value) { return decimals(value, 6); }

const char* json_side(Side side) {
  if (side == Side::none) return "null";
  return side == Side::left ? R"("left")" : R"("right")";
}

std::string json_surface(const World& world, SurfaceId id) {
  return id == SurfaceId::none ? "null" : json_text(world.surface(id).name);
}

std::string json_speed(const World& world, Speed speed) {
  return json_number(to_metres_per_second(speed, world.settings().tick_rate));
}

std::string json_events(const World& world, const Events& events) {
  JsonList list;
  for (const Event& event : events) {
    JsonObject object;
    object.add("type", json_text(name_of(event.type)));
    if (event.type == EventType::landed) object.add("speed", json_speed(world, event.speed));
    if (event.type == EventType::footstep) object.add("foot", json_text(name_of(event.foot)));
    if (event.type == EventType::landed || event.type == EventType::footstep) {
      object.add("surface", json_surface(world, event.surface));
    }
    if (event.type == EventType::game)
      object.add("code", std::to_string(event.code)).add("value", std::to_string(event.value));
    list.add(object);
  }
  return list.finish();
}

void add_report(JsonObject& row, const World& world, const GroundReport& ground) {
  const auto shape = static_cast<std::uint32_t>(ground.shape);
  row.add("grounded", json_bool(ground.grounded));
  row.add("normal", '[' + json_number(to_number(ground.normal.x)) + ',' +
                        json_number(to_number(ground.normal.y)) + ']');
  row.add("slope_angle", json_number(to_degrees(ground.slope_angle)));
  row.add("on_slope", json_bool(ground.on_slope));
  row.add("ground", ground.shape == ShapeId::none ? "null" : std::to_string(shape));
  row.add("surface", json_surface(world, ground.surface));
  row.add("near_edge", json_bool(ground.near_edge));
  row.add("edge", json_side(ground.edge));
  row.add("over_void", json_bool(ground.over_void));
  row.add("wall", json_side(ground.wall));
  row.add("can_drop", json_bool(ground.can_drop));
  row.add("passing_through", json_bool(ground.passing_through));
  row.add("can_coyote_jump", json_bool(ground.can_coyote_jump));
}

}  // namespace

std::string trace_row(const World& world, Tick tick, std::uint64_t player, const CharacterState& state,
                      const StepResult& result, const GameState& game) {
  JsonObject row;
  row.add("tick", std::to_string(tick.count));
  row.add("player", std::to_string(player));
  row.add("x", json_number(to_metres(state.position.x)));
  row.add("y", json_number(to_metres(state.position.y)));
  row.add("vx", json_speed(world, state.velocity.x));
  row.add("vy", json_speed(world, state.velocity.y));
  row.add("mode", json_text(name_of(state.mode)));
  row.add("facing", json_side(static_cast<Side>(state.facing)));
  add_report(row, world, result.ground);
  row.add("drop_ticks", std::to_string(state.drop_ticks));
  row.add("hash", json_text(hex_digits(hash_of(state, game), 16)));
  row.add("events", json_events(world, result.events));
  return row.finish() + '\n';
}

}  // namespace foothold::tools
