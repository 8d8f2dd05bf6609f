#include "shared/net/protocol/commands.hpp"
#include "foothold/contact.hpp"

#include <algorithm>

namespace foothold {
namespace {

using Argument = CommandType::Argument;

constexpr int kKindOrder = 3;
constexpr int kGapOrder = 2;
constexpr int kPawnOrder = 3;

template <class Unit>
void write_pair(BitWriter& writer, Vector<Quantity<Unit>> pair) {
  for (const Quantity<Unit> part : {pair.x, pair.y}) writer.put({static_cast<std::uint32_t>(part.raw), 32});
}

template <class Unit>
void read_pair(BitReader& reader, Vector<Quantity<Unit>>& pair) {
  for (Quantity<Unit>* part : {&pair.x, &pair.y}) part->raw = static_cast<std::int32_t>(reader.bits(32));
}

void write_tick(BitWriter& writer, Tick tick) {
  writer.put(flag_code(tick != Tick{}));
  if (tick != Tick{}) writer.put_long({static_cast<std::uint64_t>(tick.count), 64});
}

std::uint64_t read_wide(BitReader& reader) {
  const std::uint64_t low = reader.bits(32);
  return low | std::uint64_t{reader.bits(32)} << 32;
}

Tick read_tick(BitReader& reader) {
  return reader.flag() ? Tick{static_cast<std::int64_t>(read_wide(reader))} : Tick{};
}

void write_argument(BitWriter& writer, const Command& command) {
  switch (type_of(command).argument) {
    case Argument::position:
      return write_pair(writer, command.position);
    case Argument::velocity:
      return write_pair(writer, command.velocity);
    case Argument::until:
      return write_tick(writer, command.until);
    case Argument::profile:
      return writer.put({static_cast<std::uint64_t>(command.profile), 8});
    case Argument::bytes:
      writer.put(number_code(static_cast<std::int64_t>(command.first_byte)) +
                 number_code(static_cast<std::int64_t>(command.byte_count)));
      return write_sparse(writer, std::span(command.bytes).subspan(command.first_byte, command.byte_count));
    case Argument::arrival:
      writer.put_long({static_cast<std::uint64_t>(command.player), 64});
      return write_pair(writer, command.position);
    case Argument::room_bytes:
      writer.put(number_code(static_cast<std::int64_t>(command.first_byte)) +
                 number_code(static_cast<std::int64_t>(command.byte_count)));
      return write_sparse(writer, std::span(command.bytes).first(command.byte_count));
    case Argument::none:
      return;
  }
}

void read_argument(BitReader& reader, Command& command) {
  switch (type_of(command).argument) {
    case Argument::position:
      return read_pair(reader, command.position);
    case Argument::velocity:
      return read_pair(reader, command.velocity);
    case Argument::until:
      command.until = read_tick(reader);
      return;
    case Argument::profile:
      command.profile = static_cast<ProfileId>(reader.bits(8));
      return;
    case Argument::bytes:
      command.first_byte = reader.number();
      command.byte_count = reader.number();
      if (command.first_byte + command.byte_count > kGameStateBytes) return static_cast<void>(reader.fail());
      return read_sparse(reader, std::span(command.bytes).subspan(command.first_byte, command.byte_count));
    case Argument::arrival:
      command.player = static_cast<PlayerId>(read_wide(reader));
      if (command.player == PlayerId::none) reader.fail();
      return read_pair(reader, command.position);
    case Argument::room_bytes:
      command.first_byte = reader.number();
      command.byte_count = reader.number();
      if (command.byte_count > kGameStateBytes || command.first_byte + command.byte_count > kRoomDataBytes)
        return static_cast<void>(reader.fail());
      return read_sparse(reader, std::span(command.bytes).first(command.byte_count));
    case Argument::none:
      return;
  }
}

}  // namespace

void write_sparse(BitWriter& writer, std::span<const unsigned char> bytes) {
  while (!bytes.empty() && bytes.back() == 0) bytes = bytes.first(bytes.size() - 1);
  writer.put(number_code(static_cast<std::int64_t>(bytes.size())));
  for (const unsigned char byte : bytes)
    writer.put(byte == 0 ? flag_code(false) : flag_code(true) + Code{byte, 8});
}

void read_sparse(BitReader& reader, std::span<unsigned char> bytes) {
  std::fill(bytes.begin(), bytes.end(), 0);
  const auto count = static_cast<std::size_t>(reader.number());
  if (count > bytes.size()) {
    reader.fail();
    return;
  }
  for (unsigned char& byte : bytes.first(count))
    byte = static_cast<unsigned char>(reader.flag() ? reader.bits(8) : 0);
}

void write_game_state(BitWriter& writer, const GameState& game) {
  write_tick(writer, game.frozen_until);
  writer.put(game.held == 0 ? flag_code(false) : flag_code(true) + Code{game.held, 16});
  write_sparse(writer, game.bytes);
}

GameState read_game_state(BitReader& reader) {
  GameState game;
  game.frozen_until = read_tick(reader);
  game.held = static_cast<std::uint16_t>(reader.flag() ? reader.bits(16) : 0);
  read_sparse(reader, game.bytes);
  return game;
}

void write_commands(BitWriter& writer, std::span<const Command> commands, Tick base, std::size_t pawns) {
  Tick cursor = base + 1;
  for (const Command& command : commands) {
    writer.put(flag_code(true) + number_code(command.tick - cursor, kGapOrder) +
               number_code(static_cast<int>(command.kind), kKindOrder));
    if (pawns > 0) writer.put(number_code(static_cast<std::int64_t>(command.pawn), kPawnOrder));
    write_argument(writer, command);
    cursor = command.tick;
  }
  writer.put(flag_code(false));
}

void read_commands(BitReader& reader, Tick base, Tick end, std::vector<Command>& commands,
                   std::size_t pawns) {
  for (Tick cursor = base + 1; !reader.failed() && reader.flag();) {
    cursor = cursor + reader.number(kGapOrder);
    const auto kind = static_cast<std::size_t>(reader.number(kKindOrder));
    if (cursor > end || kind >= command_types().size()) return static_cast<void>(reader.fail());
    Command& command = commands.emplace_back(Command{cursor, static_cast<Command::Kind>(kind)});
    if (pawns > 0) command.pawn = reader.number(kPawnOrder);
    if (pawns > 0 ? command.pawn >= pawns : is_for_room(command)) reader.fail();
    read_argument(reader, command);
  }
}

}  // namespace foothold
