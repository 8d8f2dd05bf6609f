#include "shared/net/protocol/room_codec.hpp"

#include <room_generated.h>

#include <algorithm>
#include <bit>
#include <span>

#include "shared/net/wire/flat.hpp"
#include "shared/support/require.hpp"

namespace foothold {
namespace {
namespace room_codec {

namespace flat = wire::room;
using flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

// Far beyond any server's clock, and far from overflowing.
constexpr std::int64_t kLastTick = std::int64_t{1} << 50;

Offset<flatbuffers::Vector<std::uint8_t>> add_trimmed(FlatBufferBuilder& builder, Bytes bytes) {
  while (!bytes.empty() && bytes.back() == 0) bytes = bytes.first(bytes.size() - 1);
  return add_bytes(builder, bytes);
}

/// The list of `convert(each)`, which is left out when it is empty.
template <class List, class Convert>
auto add_each(FlatBufferBuilder& builder, const List& list, Convert convert) {
  std::vector<decltype(convert(list[0]))> values;
  values.reserve(list.size());
  for (const auto& each : list) values.push_back(convert(each));
  return values.empty() ? 0 : builder.CreateVector(values);
}

/// A struct field, which is left out when it is zero.
class Pair {
 public:
  template <class T>
  explicit Pair(Vector<T> pair) : pair_(pair.x.raw, pair.y.raw) {}
  [[nodiscard]] const wire::Vec2* field() const {
    return pair_.x() == 0 && pair_.y() == 0 ? nullptr : &pair_;
  }

 private:
  wire::Vec2 pair_;
};

Offset<flat::Inputs> add_inputs(FlatBufferBuilder& builder, const std::vector<PawnInput>& rows, Tick first) {
  if (rows.empty()) return 0;
  const auto column = [&](auto of) {
    const bool is_used = std::any_of(rows.begin(), rows.end(), [&](const auto& row) { return of(row) != 0; });
    return is_used ? add_each(builder, rows, of) : 0;
  };
  // One by one, since the order of a call's arguments is each compiler's own.
  const auto pawn = add_each(builder, rows, [](const PawnInput& row) { return row.pawn; });
  const auto tick =
      column([&](const PawnInput& row) { return static_cast<std::uint16_t>(row.tick - first); });
  const auto x = column([](const PawnInput& row) { return row.input.x; });
  const auto y = column([](const PawnInput& row) { return row.input.y; });
  const auto keys = column([](const PawnInput& row) {
    const Input& input = row.input;
    return static_cast<std::uint8_t>((input.jump ? 1 : 0) | (input.dash ? 2 : 0) | (input.grab ? 4 : 0));
  });
  const auto buttons = column([](const PawnInput& row) { return row.input.buttons; });
  const auto aim = column([](const PawnInput& row) { return row.input.aim; });
  return flat::CreateInputs(builder, pawn, tick, x, y, keys, buttons, aim);
}

// Naming every member, here and below, stops the build when a struct gains one that is not stored.
Offset<flat::Character> add_character(FlatBufferBuilder& builder, const Keyframe& keyframe,
                                      std::size_t pawn) {
  const CharacterState& state = keyframe.states[pawn].character;
  const auto& [bytes, frozen_until, held] = keyframe.states[pawn].game;
  const auto core = std::bit_cast<wire::CharacterState>(core_of(state));
  const auto tail = add_bytes(builder, tail_of(state));
  return flat::CreateCharacter(builder, static_cast<std::uint8_t>(pawn),
                               static_cast<std::uint64_t>(keyframe.room.players[pawn]), &core, tail,
                               add_trimmed(builder, bytes), frozen_until.count, held);
}

Offset<flat::Crate> add_crate(FlatBufferBuilder& builder, const Crate& crate) {
  const auto& [position, size, velocity, pushers, code, id, start, carried_speed, support, waiting,
               upside_down] = crate;
  return flat::CreateCrate(builder, static_cast<std::uint64_t>(id), Pair(position).field(),
                           Pair(size).field(), Pair(velocity).field(), Pair(start).field(), carried_speed.raw,
                           static_cast<std::uint32_t>(support), pushers, code, waiting, upside_down);
}

Offset<flat::Projectile> add_projectile(FlatBufferBuilder& builder, const Projectile& projectile) {
  const auto& [position, velocity, owner, gravity, size, ticks, code, value, id] = projectile;
  return flat::CreateProjectile(builder, static_cast<std::uint64_t>(id), Pair(position).field(),
                                Pair(velocity).field(), Pair(size).field(), static_cast<std::uint64_t>(owner),
                                gravity.raw, ticks, code, value);
}

Offset<flat::Machinery> add_machinery(FlatBufferBuilder& builder, const MachineState& machinery) {
  if (machinery == MachineState{}) return 0;
  const auto& [pressed, crumbling, clocks, off, off_next] = machinery;
  std::vector<std::uint16_t> plates;
  for (std::size_t plate = 0; plate < pressed.size(); ++plate)
    if (pressed[plate]) plates.push_back(static_cast<std::uint16_t>(plate));
  const auto same = [](auto number) { return number; };
  const auto index = [](ShapeId shape) { return static_cast<std::uint32_t>(shape); };
  const auto plate_list = add_each(builder, plates, same);
  const auto crumbling_list = add_each(builder, crumbling, same);
  const auto clock_list = add_each(builder, clocks, [&](const PathClock& clock) {
    const auto& [shape, ticks, stopped] = clock;
    return flat::CreatePathClock(builder, index(shape), ticks, stopped);
  });
  const auto off_list = add_each(builder, off, index);
  return flat::CreateMachinery(builder, plate_list, crumbling_list, clock_list, off_list,
                               add_each(builder, off_next, index));
}

/// Where in its `bytes` the part that a command sets begins.
std::size_t start_of_bytes(const Command& command) {
  return command.kind == Command::Kind::set_room_data ? 0 : command.first_byte;
}

Offset<flat::Command> add_command(FlatBufferBuilder& builder, const Command& command, Tick first) {
  const auto& [tick, kind, position, velocity, until, profile, bytes, first_byte, byte_count, pawn, player] =
      command;
  const auto part = add_trimmed(builder, Bytes(bytes).subspan(start_of_bytes(command), byte_count));
  return flat::CreateCommand(builder, static_cast<std::uint16_t>(tick - first),
                             static_cast<std::uint8_t>(pawn), static_cast<std::uint8_t>(kind),
                             Pair(position).field(), Pair(velocity).field(), until.count,
                             static_cast<std::uint8_t>(profile), static_cast<std::uint16_t>(first_byte),
                             static_cast<std::uint8_t>(byte_count), part, static_cast<std::uint64_t>(player));
}

template <class Root>
Buffer finish(FlatBufferBuilder& builder, Offset<Root> root) {
  builder.Finish(root);
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

/// `bytes` is a copy, since those that came in may lie at any address.
template <class Root>
const Root& verified(const Buffer& bytes, const char* problem) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  require(!bytes.empty() && verifier.VerifyBuffer<Root>(nullptr), problem);
  return *flatbuffers::GetRoot<Root>(bytes.data());
}

/// The list of `convert(each)`.
template <class T, class Convert>
auto read_each(const flatbuffers::Vector<T>* list, std::size_t most, Convert convert) {
  require(size_of(list) <= most, "a list of the room's is too long");
  std::vector<decltype(convert(list->Get(0)))> values;
  values.reserve(size_of(list));
  for (flatbuffers::uoffset_t i = 0; i < size_of(list); ++i) values.push_back(convert(list->Get(i)));
  return values;
}

void read_bytes(const flatbuffers::Vector<std::uint8_t>* list, std::span<std::uint8_t> into) {
  const Bytes bytes = bytes_of(list);
  require(bytes.size() <= into.size(), "a list of the room's is too long");
  std::copy(bytes.begin(), bytes.end(), into.begin());
}

template <class Result>
Result read_pair(const wire::Vec2* pair) {
  return pair == nullptr ? Result{} : Result{{pair->x()}, {pair->y()}};
}

Tick read_tick_count(std::int64_t count) {
  require(count >= -kLastTick && count <= kLastTick, "a tick is out of range");
  return {count};
}

std::vector<PawnInput> read_inputs(const flat::Inputs* kept, Tick first, int ticks, std::size_t pawns) {
  const std::size_t count = kept == nullptr ? 0 : size_of(kept->pawn());
  require(count <= static_cast<std::size_t>(ticks) * pawns, "the room has too many inputs");
  std::vector<PawnInput> rows;
  rows.reserve(count);
  for (flatbuffers::uoffset_t i = 0; i < count; ++i) {
    const auto cell = [&]<class T>(const flatbuffers::Vector<T>* column) {
      require(column == nullptr || column->size() == count, "the inputs' columns differ in length");
      return column == nullptr ? T{} : column->Get(i);
    };
    const std::uint8_t keys = cell(kept->keys());
    const PawnInput row{first + cell(kept->tick()),
                        cell(kept->pawn()),
                        {cell(kept->x()), cell(kept->y()), (keys & 1) != 0, (keys & 2) != 0, (keys & 4) != 0,
                         cell(kept->buttons()), cell(kept->aim())}};
    require(row.pawn < pawns && row.tick < first + ticks && (rows.empty() || row.tick >= rows.back().tick),
            "an input is out of range or out of order");
    rows.push_back(row);
  }
  return rows;
}

void read_character(const flat::Character& kept, Keyframe& keyframe) {
  const PlayerId player{kept.player()};
  require(kept.pawn() < keyframe.states.size() && !keyframe.room.is_present(kept.pawn()) &&
              player != PlayerId::none,
          "a character has no place of its own");
  keyframe.room.players[kept.pawn()] = player;
  auto& [state, game] = keyframe.states[kept.pawn()];
  require(kept.state() != nullptr && set_core(state, std::bit_cast<StateCore>(*kept.state())),
          "a state is out of range");
  require(size_of(kept.tail()) <= kStateTailBytes, "its states need a newer release");
  read_bytes(kept.tail(), whole_tail_of(state));
  read_bytes(kept.game(), game.bytes);
  game.frozen_until = {kept.frozen_until()};
  game.held = kept.held();
}

Crate read_crate(const flat::Crate* kept) {
  return {read_pair<Position>(kept->position()),
          read_pair<Position>(kept->size()),
          read_pair<Velocity>(kept->velocity()),
          kept->pushers(),
          kept->code(),
          ObjectId{kept->id()},
          read_pair<Position>(kept->start()),
          Speed{kept->carried_speed()},
          PieceId{kept->support()},
          kept->waiting(),
          kept->upside_down()};
}

Projectile read_projectile(const flat::Projectile* kept) {
  return {read_pair<Position>(kept->position()),
          read_pair<Velocity>(kept->velocity()),
          PlayerId{kept->owner()},
          Speed{kept->gravity()},
          read_pair<Position>(kept->size()),
          kept->ticks(),
          kept->code(),
          kept->value(),
          ObjectId{kept->id()}};
}

MachineState read_machinery(const flat::Machinery& kept) {
  const auto same = [](auto number) { return number; };
  const auto shape = [](std::uint32_t index) { return ShapeId{index}; };
  const auto clock = [](const flat::PathClock* each) {
    return PathClock{ShapeId{each->shape()}, each->ticks(), each->stopped()};
  };
  MachineState machinery{{},
                         read_each(kept.crumbling(), kMaxTriggers, same),
                         read_each(kept.clocks(), kMaxDrivenPaths, clock),
                         read_each(kept.off(), kMaxShapesOff, shape),
                         read_each(kept.off_next(), kMaxShapesOff, shape)};
  for (const std::size_t plate : read_each(kept.pressed(), kMaxPlates, same)) {
    require(plate < kMaxPlates, "a pressed marker is out of range");
    machinery.pressed[plate] = true;
  }
  return machinery;
}

Command read_command(const flat::Command& kept, Tick first) {
  require(kept.kind() < command_types().size(), "its commands need a newer release");
  Command command{first + kept.tick(),
                  static_cast<Command::Kind>(kept.kind()),
                  read_pair<Position>(kept.position()),
                  read_pair<Velocity>(kept.velocity()),
                  Tick{kept.until()},
                  static_cast<ProfileId>(kept.profile()),
                  {},
                  kept.first_byte(),
                  kept.byte_count(),
                  kept.pawn(),
                  PlayerId{kept.player()}};
  const std::size_t start = start_of_bytes(command);
  require(start + command.byte_count <= kGameStateBytes &&
              command.first_byte + command.byte_count <= kRoomDataBytes && command.player != PlayerId::none,
          "a command is out of range");
  read_bytes(kept.bytes(), std::span(command.bytes).subspan(start, command.byte_count));
  return command;
}

}  // namespace room_codec
}  // namespace

Buffer encode(const Keyframe& keyframe) {
  using namespace room_codec;
  const auto& [players, crates, projectiles, machinery, random, data] = keyframe.room;
  std::vector<std::size_t> present;
  std::vector<PawnInput> held;
  for (std::size_t pawn = 0; pawn < players.size(); ++pawn) {
    if (keyframe.room.is_present(pawn)) present.push_back(pawn);
    if (keyframe.inputs[pawn] != Input{})
      held.push_back({keyframe.tick, static_cast<std::uint8_t>(pawn), keyframe.inputs[pawn]});
  }
  FlatBufferBuilder builder;
  const auto characters =
      add_each(builder, present, [&](std::size_t pawn) { return add_character(builder, keyframe, pawn); });
  const auto inputs = add_inputs(builder, held, keyframe.tick);
  const auto crate_list =
      add_each(builder, crates, [&](const Crate& each) { return add_crate(builder, each); });
  const auto projectile_list =
      add_each(builder, projectiles, [&](const Projectile& each) { return add_projectile(builder, each); });
  const auto machines = add_machinery(builder, machinery);
  const auto bytes = data.empty() ? 0 : add_trimmed(builder, data[0].bytes);
  return finish(builder,
                flat::CreateKeyframe(builder, keyframe.tick.count, static_cast<std::uint8_t>(players.size()),
                                     characters, inputs, crate_list, projectile_list, machines, random,
                                     !data.empty(), bytes));
}

Keyframe decode_keyframe(Bytes bytes, const World& world) {
  using namespace room_codec;
  require(bytes.size() <= kMaxKeyframeBytes, "a keyframe is too large");
  const Buffer copy(bytes.begin(), bytes.end());
  const auto& kept = verified<flat::Keyframe>(copy, "a keyframe is malformed");
  const std::size_t pawns = kept.pawns();
  require(pawns <= kMaxContactCharacters, "a keyframe has too many characters");

  Keyframe keyframe{read_tick_count(kept.tick()), std::vector<FullState>(pawns), std::vector<Input>(pawns)};
  RoomState& room = keyframe.room;
  room.players.assign(pawns, PlayerId::none);
  for (flatbuffers::uoffset_t i = 0; i < size_of(kept.characters()); ++i)
    read_character(*kept.characters()->Get(i), keyframe);
  for (const PawnInput& row : read_inputs(kept.inputs(), keyframe.tick, 1, pawns))
    keyframe.inputs[row.pawn] = row.input;
  room.crates = read_each(kept.crates(), kMaxCrates, read_crate);
  room.projectiles = read_each(kept.projectiles(), kMaxProjectiles, read_projectile);
  if (kept.machinery() != nullptr) room.machinery = read_machinery(*kept.machinery());
  room.random = kept.random();
  if (kept.has_data()) read_bytes(kept.data(), room.data.emplace_back().bytes);
  require(is_valid(keyframe, world), "a keyframe is out of range");
  return keyframe;
}

Buffer encode(const RoomTicks& ticks) {
  using namespace room_codec;
  FlatBufferBuilder builder;
  const auto changes = add_inputs(builder, ticks.changes, ticks.first);
  const auto commands = add_each(
      builder, ticks.commands, [&](const Command& each) { return add_command(builder, each, ticks.first); });
  return finish(builder, flat::CreateTicks(builder, ticks.first.count,
                                           static_cast<std::uint16_t>(ticks.count), changes, commands));
}

RoomTicks decode_room_ticks(Bytes bytes, std::size_t pawns) {
  using namespace room_codec;
  const Buffer copy(bytes.begin(), bytes.end());
  const auto& kept = verified<flat::Ticks>(copy, "a room's ticks are malformed");
  require(kept.count() <= kMaxRoomTicks, "a room's ticks are too many");
  RoomTicks ticks{read_tick_count(kept.first()), kept.count()};
  ticks.changes = read_inputs(kept.changes(), ticks.first, ticks.count, pawns);
  // Offsets can share one table, but no encoder's do: each command takes an offset and a table of its own.
  const std::size_t most = std::min(kMaxRoomCommands, bytes.size() / 8);
  Tick earliest = ticks.first;
  ticks.commands = read_each(kept.commands(), most, [&](const flat::Command* each) {
    const Command command = read_command(*each, ticks.first);
    require(command.pawn < pawns && command.tick >= earliest && command.tick <= ticks.last(),
            "a command is out of range or out of order");
    earliest = command.tick;
    return command;
  });
  return ticks;
}

}  // namespace foothold
