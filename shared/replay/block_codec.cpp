#include "shared/replay/block_codec.hpp"

#include <replay_generated.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "shared/net/protocol/world_codec.hpp"
#include "shared/net/wire/flat.hpp"
#include "shared/support/join_checks.hpp"
#include "shared/support/require.hpp"

namespace foothold::replay {
namespace {

using flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

// Far beyond any server's clock, and far from overflowing.
constexpr std::int64_t kMaxTick = std::int64_t{1} << 50;
constexpr std::size_t kMaxCorrectionSteps = 4'096;
// More than any level has. The level itself may be in another block.
constexpr std::size_t kMaxGroupedShape = std::size_t{1} << 22;

template <class T>
auto add_list(FlatBufferBuilder& builder, const std::vector<T>& list) {
  if constexpr (std::is_class_v<T> && !requires { list[0].IsNull(); }) {
    return list.empty() ? 0 : builder.CreateVectorOfStructs(list);
  } else {
    return list.empty() ? 0 : builder.CreateVector(list);
  }
}

/// A list of states, as it is stored.
struct StateLists {
  void add(const FullState& state) {
    cores.emplace_back(std::bit_cast<wire::CharacterState>(core_of(state.character)),
                       state.game.frozen_until.count, flatbuffers::make_span(state.game.bytes),
                       state.game.held);
    const Bytes tail = tail_of(state.character);
    if (!tail.empty() || !tails.empty()) tails.resize(cores.size() * kStateTailBytes);
    if (!tail.empty()) std::copy(tail.begin(), tail.end(), &tails[tails.size() - kStateTailBytes]);
  }

  [[nodiscard]] std::vector<FullState> read() const {
    const std::size_t tail_bytes = cores.empty() ? 0 : tails.size() / cores.size();
    require(tail_bytes <= kStateTailBytes, "its states need a newer release");
    std::vector<FullState> states(cores.size());
    for (std::size_t i = 0; i < states.size(); ++i) {
      auto& [character, game] = states[i];
      require(set_core(character, std::bit_cast<StateCore>(cores[i].character())), "a state is out of range");
      std::copy_n(tails.begin() + i * tail_bytes, tail_bytes, whole_tail_of(character).begin());
      game = {{}, {cores[i].frozen_until()}, cores[i].held()};
      std::copy_n(cores[i].game()->data(), kGameStateBytes, game.bytes.begin());
    }
    return states;
  }

  std::vector<stored::State> cores{};
  Buffer tails{};
};

void append(std::vector<stored::Command>& list, const std::vector<Command>& commands) {
  // Naming every member stops the build when a command gains one that is not stored. A track is one pawn.
  for (const auto& [tick, kind, position, velocity, until, profile, bytes, first_byte, byte_count, pawn,
                    player] : commands) {
    list.emplace_back(tick.count, until.count, std::bit_cast<wire::Vec2>(position),
                      std::bit_cast<wire::Vec2>(velocity), static_cast<std::uint8_t>(kind),
                      static_cast<std::uint8_t>(profile), static_cast<std::uint8_t>(first_byte),
                      static_cast<std::uint8_t>(byte_count), flatbuffers::make_span(bytes));
  }
}

Offset<stored::Inputs> add_inputs(FlatBufferBuilder& builder, const std::vector<Input>& inputs) {
  const auto column = [&](auto of) {
    std::vector<decltype(of(Input{}))> values(inputs.size());
    std::transform(inputs.begin(), inputs.end(), values.begin(), of);
    return add_list(builder, values);
  };
  const auto x = column([](Input input) { return input.x; });
  const auto y = column([](Input input) { return input.y; });
  const auto keys = column([](Input input) {
    return static_cast<std::uint8_t>((input.jump ? 1 : 0) | (input.dash ? 2 : 0) | (input.grab ? 4 : 0));
  });
  const auto buttons = column([](Input input) { return input.buttons; });
  return stored::CreateInputs(builder, x, y, keys, buttons, column([](Input input) { return input.aim; }));
}

Offset<stored::Steps> add_steps(FlatBufferBuilder& builder, const std::vector<Step>& steps) {
  std::vector<Input> inputs;
  StateLists states;
  for (const Step& step : steps) {
    inputs.push_back(step.input);
    states.add(step.state);
  }
  const auto columns = add_inputs(builder, inputs);
  const auto cores = add_list(builder, states.cores);
  return stored::CreateSteps(builder, columns, cores, add_list(builder, states.tails));
}

Offset<stored::Correction> add_correction(FlatBufferBuilder& builder, const Correction& correction) {
  std::vector<stored::Command> commands;
  append(commands, correction.commands);
  StateLists told;
  if (correction.told) told.add(*correction.told);
  const auto predicted = add_steps(builder, correction.predicted);
  const auto rerun = add_steps(builder, correction.rerun);
  return stored::CreateCorrectionDirect(
      builder, correction.base.count, predicted, rerun, &commands, &told.cores, correction.complete,
      correction.inputs_lost, correction.switches_known, told.tails.empty() ? nullptr : &told.tails);
}

stored::Switch to_stored(const Switch& each) {
  const auto& [shape, from, on] = each.change;
  return {each.known.count, from.count, static_cast<std::uint32_t>(shape), on};
}

Offset<stored::RoomRun> add_table(FlatBufferBuilder& builder, const RoomRun& run) {
  const auto keyframe = add_bytes(builder, run.keyframe);
  return stored::CreateRoomRun(builder, keyframe, add_bytes(builder, run.ticks), run.hash, run.corrected);
}

Offset<stored::RoomLeave> add_table(FlatBufferBuilder& builder, const RoomLeave& leave) {
  return stored::CreateRoomLeaveDirect(builder, static_cast<std::uint64_t>(leave.player),
                                       leave.reason.c_str());
}

Offset<stored::AttendanceNote> add_table(FlatBufferBuilder& builder, const AttendanceNote& note) {
  const auto name = add_text(builder, note.name);
  const auto transport = add_text(builder, note.transport);
  const auto other_room = add_text(builder, note.other_room);
  return stored::CreateAttendanceNote(builder, static_cast<std::uint8_t>(note.kind), note.tick.count,
                                      static_cast<std::uint64_t>(note.player),
                                      static_cast<std::uint64_t>(note.party), name, transport, other_room,
                                      static_cast<std::uint8_t>(note.reason));
}

Offset<stored::RoomCorrection> add_table(FlatBufferBuilder& builder, const RoomCorrection& correction) {
  std::vector<std::uint8_t> kinds;
  for (const Command::Kind kind : correction.commands) kinds.push_back(static_cast<std::uint8_t>(kind));
  std::vector<stored::Switch> changes;
  for (const ShapeSwitch& change : correction.switches) changes.push_back(to_stored({{}, change}));
  const auto predicted = add_steps(builder, {correction.predicted});
  const auto actual = add_steps(builder, {correction.actual});
  const auto commands = add_list(builder, kinds);
  return stored::CreateRoomCorrection(
      builder, static_cast<std::uint8_t>(correction.cause), correction.base.count, correction.last.count,
      correction.right_until.count, correction.tick.count, predicted, actual,
      static_cast<std::uint64_t>(correction.player), correction.input_tick.count, correction.alone, commands,
      add_list(builder, changes));
}

template <class T>
auto add_tables(FlatBufferBuilder& builder, const std::vector<T>& list) {
  std::vector<decltype(add_table(builder, list[0]))> tables;
  tables.reserve(list.size());
  for (const T& each : list) tables.push_back(add_table(builder, each));
  return add_list(builder, tables);
}

auto add_switch_groups(FlatBufferBuilder& builder, const std::vector<Switch>& switches) {
  std::vector<Offset<stored::SwitchGroup>> groups;
  for (std::uint32_t index = 0; index < switches.size(); ++index) {
    if (!switches[index].group) continue;
    LongBitWriter writer;
    write_shapes(writer, *switches[index].group);
    groups.push_back(stored::CreateSwitchGroup(builder, index, add_bytes(builder, writer.bytes())));
  }
  return add_list(builder, groups);
}

Offset<stored::Header> add_header(FlatBufferBuilder& builder, const Header& header) {
  const auto room = builder.CreateString(header.room);
  const auto release = builder.CreateString(header.release);
  return stored::CreateHeader(builder, room, header.by_client, release, header.has_abilities,
                              builder.CreateString(header.game_version));
}

/// The segments of a block, as the lists that they share.
struct SegmentLists {
  std::vector<stored::Segment> segments;
  StateLists states;
  std::vector<std::uint8_t> input_ticks;
  std::vector<Input> inputs;
  std::vector<stored::Command> commands;
};

SegmentLists lists_of(const Block& block) {
  SegmentLists lists;
  for (const Segment& segment : block.segments) {
    lists.segments.emplace_back(
        segment.track, segment.hash, static_cast<std::int32_t>(segment.first - block.origin),
        static_cast<std::uint32_t>(segment.commands.size()), static_cast<std::uint8_t>(segment.ticks),
        static_cast<std::uint8_t>(segment.inputs.size()), segment.start != nullptr, segment.corrected);
    if (segment.start) lists.states.add(*segment.start);
    for (const auto& [offset, input] : segment.inputs) {
      lists.input_ticks.push_back(static_cast<std::uint8_t>(offset));
      lists.inputs.push_back(input);
    }
    append(lists.commands, segment.commands);
  }
  return lists;
}

Tick to_tick(std::int64_t count) {
  require(count >= -kMaxTick && count <= kMaxTick, "a tick is out of range");
  return {count};
}

Switch from_stored(const stored::Switch& kept) {
  return {to_tick(kept.known()), {ShapeId{kept.shape()}, to_tick(kept.from()), kept.on() != 0}};
}

std::vector<Command> from_stored(std::span<const stored::Command> list, Tick first, Tick last) {
  std::vector<Command> commands;
  for (const stored::Command& kept : list) {
    const Tick tick{kept.tick()};
    require(kept.kind() < command_types().size(), "its commands need a newer release");
    require(tick >= first && tick <= last && !is_for_room({tick, static_cast<Command::Kind>(kept.kind())}) &&
                std::size_t{kept.first_byte()} + kept.byte_count() <= kGameStateBytes,
            "a command is out of range");
    commands.push_back({tick,
                        static_cast<Command::Kind>(kept.kind()),
                        std::bit_cast<Position>(kept.position()),
                        std::bit_cast<Velocity>(kept.velocity()),
                        Tick{kept.until()},
                        static_cast<ProfileId>(kept.profile()),
                        {},
                        kept.first_byte(),
                        kept.byte_count()});
    std::copy_n(kept.game()->data(), kGameStateBytes, commands.back().bytes.begin());
    first = tick;
  }
  return commands;
}

template <class T>
std::span<const T> take(std::span<const T>& rest, std::size_t count) {
  require(count <= rest.size(), "a list is too short");
  return std::exchange(rest, rest.subspan(count)).first(count);
}

/// FlatBuffers lets many offsets share one list, so a small block could unfold into a huge one. This reader
/// copies out no more than came in.
class BlockReader {
 public:
  explicit BlockReader(std::size_t bytes) : bytes_left_(bytes) {}

  Block block(const stored::Block& kept) {
    Block block{.origin = to_tick(kept.origin()), .last = kept.last()};
    if (const stored::Header* header = kept.header()) {
      block.header = {text(header->room()), header->by_client(), text(header->release()),
                      header->has_abilities(), text(header->game_version())};
    }
    if (kept.world() != nullptr) block.world = decode_world(list(kept.world()));
    for (const std::uint64_t player : list(kept.joins())) block.joins.push_back(PlayerId{player});
    add_segments(kept, block);
    add_switches(kept, block);
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.leaves()); ++i)
      block.leaves.push_back({kept.leaves()->Get(i)->track(), text(kept.leaves()->Get(i)->reason())});
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.corrections()); ++i)
      block.corrections.push_back(correction(*kept.corrections()->Get(i)));
    add_room(kept, block);
    add_attendance(kept, block);
    return block;
  }

 private:
  /// Copied as bytes, since the verifier does not check that a vector's elements are aligned.
  template <class Element, class T = std::remove_const_t<std::remove_pointer_t<Element>>>
  std::vector<T> list(const flatbuffers::Vector<Element>* kept) {
    if (size_of(kept) == 0) return {};
    const std::size_t bytes = kept->size() * sizeof(T);
    require(bytes <= bytes_left_, "it holds more than its size allows");
    bytes_left_ -= bytes;
    std::vector<T> values(kept->size());
    std::memcpy(static_cast<void*>(values.data()), kept->Data(), bytes);
    return values;
  }

  std::string text(const flatbuffers::String* kept) {
    const std::vector<char> letters = list<char>(kept);
    return {letters.begin(), letters.end()};
  }

  std::vector<Input> inputs(const stored::Inputs* kept) {
    if (kept == nullptr) return {};
    const auto x = list(kept->x());
    const auto y = list(kept->y());
    const auto keys = list(kept->keys());
    const auto buttons = list(kept->buttons());
    const auto aim = list(kept->aim());
    for (const std::size_t size : {y.size(), keys.size(), buttons.size(), aim.size()})
      require(size == x.size(), "the inputs' columns differ in length");
    std::vector<Input> values(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
      values[i] = {x[i],       y[i],  (keys[i] & 1) != 0, (keys[i] & 2) != 0, (keys[i] & 4) != 0,
                   buttons[i], aim[i]};
    }
    return values;
  }

  void add_segments(const stored::Block& kept, Block& block) {
    const SegmentLists lists{list(kept.segments()),
                             {list(kept.states()), list(kept.tails())},
                             list(kept.input_ticks()),
                             inputs(kept.inputs()),
                             list(kept.commands())};
    const std::vector<FullState> all_states = lists.states.read();
    std::span states(all_states);
    std::span input_ticks(lists.input_ticks);
    std::span changes(lists.inputs);
    std::span commands(lists.commands);
    for (const stored::Segment& each : lists.segments) {
      Segment segment{each.track(), each.hash(), block.origin + each.first(), each.ticks(),
                      each.corrected() != 0};
      require(segment.ticks > 0, "a segment has no ticks");
      if (each.has_state() != 0) segment.start = std::make_unique<FullState>(take(states, 1)[0]);
      for (const int offset : take(input_ticks, each.inputs())) {
        require(offset < segment.ticks && (segment.inputs.empty() || offset > segment.inputs.back().offset),
                "an input is out of order");
        segment.inputs.push_back({offset, take(changes, 1)[0]});
      }
      segment.commands = from_stored(take(commands, each.commands()), segment.first, segment.last());
      block.segments.push_back(std::move(segment));
    }
  }

  void add_switches(const stored::Block& kept, Block& block) {
    for (const stored::Switch& each : list(kept.switches())) block.switches.push_back(from_stored(each));
    std::size_t switches = 0;
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.switch_groups()); ++i) {
      const stored::SwitchGroup& group = *kept.switch_groups()->Get(i);
      const Buffer bytes = list(group.shapes());
      BitReader reader(bytes);
      ShapeRuns shapes = read_shapes(reader, kMaxGroupedShape);
      require(!reader.failed() && group.index() < block.switches.size(), "a group of switches is malformed");
      switches += count_shapes(shapes);
      require(switches <= kMaxSwitchesInAFile, "it has more switches than any recording");
      block.switches[group.index()].group = std::make_shared<const ShapeRuns>(std::move(shapes));
    }
  }

  std::vector<Step> steps(const stored::Steps* kept) {
    require(kept != nullptr, "a correction has no ticks");
    const std::vector<Input> held = inputs(kept->inputs());
    const std::vector<FullState> states = StateLists{list(kept->states()), list(kept->tails())}.read();
    require(!held.empty() && held.size() == states.size() && held.size() <= kMaxCorrectionSteps,
            "a correction has no ticks, or too many");
    std::vector<Step> values(held.size());
    for (std::size_t i = 0; i < held.size(); ++i) values[i] = {held[i], states[i]};
    return values;
  }

  Correction correction(const stored::Correction& kept) {
    Correction value{to_tick(kept.base()), steps(kept.predicted()), steps(kept.rerun())};
    require(value.predicted.size() == value.rerun.size(), "a correction's lists differ in length");
    value.commands = from_stored(list(kept.commands()), value.base + 1, value.last());
    for (const FullState& told : StateLists{list(kept.told()), list(kept.told_tails())}.read())
      value.told = told;
    value.complete = kept.complete();
    value.inputs_lost = kept.inputs_lost();
    value.switches_known = kept.switches_known();
    return value;
  }

  void add_room(const stored::Block& kept, Block& block) {
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.room_runs()); ++i) {
      const stored::RoomRun& run = *kept.room_runs()->Get(i);
      require(size_of(run.ticks()) > 0, "a run has no ticks, or too many");
      block.room_runs.push_back({list(run.keyframe()), list(run.ticks()), run.hash(), run.corrected()});
    }
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.room_leaves()); ++i) {
      const stored::RoomLeave& leave = *kept.room_leaves()->Get(i);
      block.room_leaves.push_back({PlayerId{leave.player()}, text(leave.reason())});
    }
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.room_corrections()); ++i)
      block.room_corrections.push_back(correction(*kept.room_corrections()->Get(i)));
  }

  void add_attendance(const stored::Block& kept, Block& block) {
    for (flatbuffers::uoffset_t i = 0; i < size_of(kept.attendance()); ++i) {
      const stored::AttendanceNote& each = *kept.attendance()->Get(i);
      AttendanceNote note{AttendanceNote::Kind{each.kind()},
                          to_tick(each.tick()),
                          PlayerId{each.player()},
                          PlayerId{each.party()},
                          text(each.name()),
                          text(each.transport()),
                          text(each.other_room()),
                          Reason{each.reason()}};
      require(is_player_name(note.name), "a name is not plain text");
      if (note.kind <= AttendanceNote::Kind::left) block.attendance.push_back(std::move(note));
    }
  }

  RoomCorrection correction(const stored::RoomCorrection& kept) {
    RoomCorrection value{static_cast<Explanation::Cause>(kept.cause()),
                         to_tick(kept.base()),
                         to_tick(kept.right_until()),
                         to_tick(kept.tick()),
                         to_tick(kept.last()),
                         steps(kept.predicted()).front(),
                         steps(kept.actual()).front(),
                         PlayerId{kept.player()},
                         to_tick(kept.input_tick()),
                         kept.alone()};
    require(value.cause <= Explanation::Cause::other_input, "its corrections need a newer release");
    require(value.base <= value.right_until && value.right_until < value.tick && value.tick <= value.last &&
                value.last - value.base <= static_cast<std::int64_t>(kMaxCorrectionSteps) &&
                std::max(size_of(kept.commands()), size_of(kept.switches())) <= kMaxNamedCauses,
            "a correction is out of range");
    for (const std::uint8_t kind : list(kept.commands())) {
      require(kind < command_types().size(), "its commands need a newer release");
      value.commands.push_back(static_cast<Command::Kind>(kind));
    }
    for (const stored::Switch& each : list(kept.switches()))
      value.switches.push_back(from_stored(each).change);
    return value;
  }

  std::size_t bytes_left_;
};

}  // namespace

Buffer encode(const Block& block) {
  FlatBufferBuilder builder;
  const auto header = block.header ? add_header(builder, *block.header) : 0;
  const auto world = block.world ? add_bytes(builder, encode_world(*block.world)) : 0;
  std::vector<std::uint64_t> players;
  for (const PlayerId player : block.joins) players.push_back(static_cast<std::uint64_t>(player));
  std::vector<stored::Switch> changes;
  for (const Switch& each : block.switches) changes.push_back(to_stored(each));
  std::vector<Offset<stored::Leave>> leavers;
  for (const Leave& leave : block.leaves)
    leavers.push_back(stored::CreateLeaveDirect(builder, leave.track, leave.reason.c_str()));
  std::vector<Offset<stored::Correction>> wrongs;
  for (const Correction& each : block.corrections) wrongs.push_back(add_correction(builder, each));

  // One by one, since the order of a call's arguments is each compiler's own.
  const SegmentLists lists = lists_of(block);
  const auto joins = add_list(builder, players);
  const auto segments = add_list(builder, lists.segments);
  const auto states = add_list(builder, lists.states.cores);
  const auto tails = add_list(builder, lists.states.tails);
  const auto input_ticks = add_list(builder, lists.input_ticks);
  const auto inputs = add_inputs(builder, lists.inputs);
  const auto commands = add_list(builder, lists.commands);
  const auto switches = add_list(builder, changes);
  const auto leaves = add_list(builder, leavers);
  const auto corrections = add_list(builder, wrongs);
  const auto room_runs = add_tables(builder, block.room_runs);
  const auto room_leaves = add_tables(builder, block.room_leaves);
  const auto room_corrections = add_tables(builder, block.room_corrections);
  const auto attendance = add_tables(builder, block.attendance);
  builder.Finish(stored::CreateBlock(builder, header, world, block.origin.count, joins, segments, states,
                                     input_ticks, inputs, commands, switches, leaves, corrections, block.last,
                                     tails, room_runs, room_leaves, room_corrections,
                                     add_switch_groups(builder, block.switches), attendance));
  return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

Block decode_block(const Buffer& bytes) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  require(!bytes.empty() && stored::VerifyBlockBuffer(verifier), "a block is malformed");
  return BlockReader(bytes.size()).block(*stored::GetBlock(bytes.data()));
}

}  // namespace foothold::replay
