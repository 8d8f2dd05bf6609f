// Rows are filled into a template, since they promise six decimals and the JSON library prints the fewest.
#include "tools/command/trace.hpp"

#include <sstream>

#include "shared/content/formats/level_reader.hpp"
#include "shared/support/text.hpp"

namespace foothold::tools {
namespace {

const char* side_of(Side side) {
  if (side == Side::none) return "null";
  return side == Side::left ? R"("left")" : R"("right")";
}

std::string surface_of(const World& world, SurfaceId id) {
  return id == SurfaceId::none ? "null" : json_quoted(world.surface(id).name);
}

void write_event(std::ostream& row, const World& world, const Event& event) {
  row << R"({"type":")" << name_of(event.type) << '"';
  if (event.type == EventType::landed)
    row << R"(,"speed":)" << to_metres_per_second(event.speed, world.settings().tick_rate);
  if (event.type == EventType::footstep) row << R"(,"foot":")" << name_of(event.foot) << '"';
  if (event.type == EventType::landed || event.type == EventType::footstep)
    row << R"(,"surface":)" << surface_of(world, event.surface);
  if (event.type == EventType::game || event.type == EventType::hit)
    row << R"(,"code":)" << event.code << R"(,"value":)" << event.value;
  if (event.type == EventType::warped)
    row << R"(,"offset":[)" << to_metres(event.position.x) << ',' << to_metres(event.position.y) << ']';
  if (event.other != PlayerId::none) row << R"(,"player":)" << static_cast<std::uint64_t>(event.other);
  if (event.object != ObjectId::none) row << R"(,"object":)" << static_cast<std::uint64_t>(event.object);
  row << '}';
}

void write_ground(std::ostream& row, const World& world, const GroundReport& ground) {
  const auto shape = static_cast<std::uint32_t>(ground.shape);
  row << R"(,"grounded":)" << ground.grounded                                                        //
      << R"(,"normal":[)" << to_number(ground.normal.x) << ',' << to_number(ground.normal.y) << ']'  //
      << R"(,"slope_angle":)" << to_degrees(ground.slope_angle) << R"(,"on_slope":)" << ground.on_slope
      << R"(,"ground":)" << (ground.shape == ShapeId::none ? "null" : std::to_string(shape))  //
      << R"(,"surface":)" << surface_of(world, ground.surface)                                //
      << R"(,"near_edge":)" << ground.near_edge << R"(,"edge":)" << side_of(ground.edge)      //
      << R"(,"over_void":)" << ground.over_void << R"(,"wall":)" << side_of(ground.wall)      //
      << R"(,"can_drop":)" << ground.can_drop << R"(,"passing_through":)" << ground.passing_through
      << R"(,"can_coyote_jump":)" << ground.can_coyote_jump;
}

std::string body_under(const GroundReport& ground) {
  if (ground.on_character != PlayerId::none)
    return R"({"player":)" + std::to_string(static_cast<std::uint64_t>(ground.on_character)) + "}";
  if (ground.on_object != ObjectId::none)
    return R"({"object":)" + std::to_string(static_cast<std::uint64_t>(ground.on_object)) + "}";
  return "null";
}

std::ostringstream begin_row(Tick tick) {
  std::ostringstream row;
  row.imbue(std::locale::classic());
  row << std::boolalpha << std::fixed << R"({"tick":)" << tick.count;
  return row;
}

void write_motion(std::ostream& row, const World& world, Position position, Velocity velocity) {
  const int tick_rate = world.settings().tick_rate;
  row << R"(,"x":)" << to_metres(position.x) << R"(,"y":)" << to_metres(position.y)  //
      << R"(,"vx":)" << to_metres_per_second(velocity.x, tick_rate)                  //
      << R"(,"vy":)" << to_metres_per_second(velocity.y, tick_rate);
}

std::string row_of_object(const World& world, Tick tick, ObjectId id, ObjectKind kind, Position position,
                          Velocity velocity) {
  std::ostringstream row = begin_row(tick);
  row << R"(,"object":)" << static_cast<std::uint64_t>(id)  //
      << R"(,"kind":")" << formats::kObjectKindNames[static_cast<std::size_t>(kind)] << '"';
  write_motion(row, world, position, velocity);
  row << "}\n";
  return row.str();
}

}  // namespace

std::string trace_row(const World& world, Tick tick, std::uint64_t player, const CharacterState& state,
                      const StepResult& result, const GameState& game) {
  std::ostringstream row = begin_row(tick);
  row << R"(,"player":)" << player;
  write_motion(row, world, state.position, state.velocity);
  row << R"(,"mode":")" << name_of(state.mode) << R"(","facing":)"
      << side_of(static_cast<Side>(state.facing));
  if (state.crouched != 0) row << R"(,"crouched":true)";
  if (state.in_water != 0) row << R"(,"in_water":true)";
  if (state.upside_down != 0) row << R"(,"upside_down":true)";
  write_ground(row, world, result.ground);
  if (world.settings().contact.enabled) row << R"(,"on":)" << body_under(result.ground);
  row << R"(,"drop_ticks":)" << int{state.drop_ticks}  //
      << R"(,"hash":")" << hex_digits(hash_of(state, game), 16) << R"(","events":[)";
  for (const Event& event : result.events)
    write_event(row << (&event == result.events.begin() ? "" : ","), world, event);
  row << "]}\n";
  return row.str();
}

std::string object_row(const World& world, Tick tick, const Crate& crate) {
  return row_of_object(world, tick, crate.id, ObjectKind::crate, crate.position, crate.velocity);
}

std::string object_row(const World& world, Tick tick, const Projectile& projectile) {
  return row_of_object(world, tick, projectile.id, ObjectKind::projectile, projectile.position,
                       projectile.velocity);
}

}  // namespace foothold::tools
