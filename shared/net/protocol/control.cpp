#include "shared/net/protocol/control.hpp"

#include <control_generated.h>

#include "foothold/error.hpp"
#include "shared/net/wire/flat.hpp"

namespace foothold {
namespace {

// Far beyond any real uptime, yet exact in a client's floating-point clock.
constexpr std::int64_t kMaxTick = std::int64_t{1} << 42;

std::optional<GameMessage> game_message(const flatbuffers::Vector<std::uint8_t>* sent) {
  if (size_of(sent) == 0 || size_of(sent) > kMaxGameMessageBytes) return std::nullopt;
  return GameMessage{copy_of(sent)};
}

std::optional<ServerMessage> checked(const wire::Welcome& received) {
  Welcome welcome{static_cast<PlayerId>(received.player()),
                  text_of(received.room()),
                  text_of(received.ticket()),
                  Tick{received.tick()},
                  received.slot(),
                  received.snapshot_rate(),
                  received.grace_ticks(),
                  received.world_digest(),
                  received.world_bytes(),
                  received.epoch(),
                  received.has_game()};
  const bool in_range = welcome.room.size() <= kMaxRoomNameBytes &&
                        welcome.ticket.size() <= kMaxTicketBytes && welcome.tick >= Tick{} &&
                        welcome.tick < Tick{kMaxTick} && welcome.snapshot_rate > 0 &&
                        welcome.world_bytes > 0 && welcome.world_bytes <= kMaxWorldBytes;
  if (!in_range) return std::nullopt;
  return welcome;
}

}  // namespace

void check_game_message(Bytes message) {
  if (message.empty() || message.size() > kMaxGameMessageBytes)
    throw InputError("message", "it must be 1 to 1024 bytes long");
}

void check_game_version(const std::string& version) {
  if (version.size() > kMaxGameVersionBytes)
    throw InputError("abilities.version", "it is longer than 64 bytes");
}

Buffer encode(const Hello& hello) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const auto room = builder.CreateString(hello.room);
    const auto ticket = builder.CreateString(hello.ticket);
    const auto game = hello.game.empty() ? 0 : builder.CreateString(hello.game);
    return wire::CreateClientMessage(
        builder, wire::CreateHello(builder, hello.version, room, ticket, hello.known_world, game));
  });
}

Buffer encode(const Welcome& welcome) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const auto room = builder.CreateString(welcome.room);
    const auto ticket = builder.CreateString(welcome.ticket);
    return wire::CreateServerMessage(
        builder, wire::CreateWelcome(
                     builder, static_cast<std::uint64_t>(welcome.player), room, ticket, welcome.tick.count,
                     welcome.slot, static_cast<std::uint8_t>(welcome.snapshot_rate),
                     static_cast<std::uint8_t>(welcome.grace_ticks), welcome.world_digest,
                     static_cast<std::uint32_t>(welcome.world_bytes), welcome.epoch, welcome.has_game));
  });
}

Buffer encode(const WorldChunk& chunk) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateServerMessage(builder, 0, add_bytes(builder, chunk.bytes));
  });
}

Buffer encode(Draining /*draining*/) {
  return build_message(
      [](flatbuffers::FlatBufferBuilder& builder) { return wire::CreateServerMessage(builder, 0, 0, true); });
}

Buffer encode(const RoomChunk& chunk) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const auto bytes = add_bytes(builder, chunk.bytes);
    return wire::CreateServerMessage(builder, 0, 0, false, 0,
                                     wire::CreateRoomChunk(builder, bytes, chunk.is_keyframe, chunk.is_last));
  });
}

Buffer encode(const SwitchChunk& chunk) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const auto bytes = add_bytes(builder, chunk.bytes);
    return wire::CreateServerMessage(builder, 0, 0, false, 0, 0,
                                     wire::CreateSwitchChunk(builder, bytes, chunk.is_last));
  });
}

Buffer encode_to_game(Bytes message) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateClientMessage(builder, 0, add_bytes(builder, message));
  });
}

Buffer encode_from_game(Bytes message) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateServerMessage(builder, 0, 0, false, add_bytes(builder, message));
  });
}

std::optional<Hello> decode_hello(Bytes message) {
  const Verified<wire::ClientMessage> received(message);
  if (!received || received->hello() == nullptr) return std::nullopt;
  const wire::Hello& sent = *received->hello();
  if (sent.version() != kProtocolVersion) return Hello{sent.version()};
  Hello hello{sent.version(), text_of(sent.room()), text_of(sent.ticket()), sent.known_world(),
              text_of(sent.game())};
  if (hello.room.size() > kMaxRoomNameBytes || hello.ticket.size() > kMaxTicketBytes) return std::nullopt;
  return hello;
}

std::optional<GameMessage> decode_to_game(Bytes message) {
  const Verified<wire::ClientMessage> received(message);
  return received ? game_message(received->game()) : std::nullopt;
}

std::optional<ServerMessage> decode_server_message(Bytes message) {
  const Verified<wire::ServerMessage> received(message);
  if (!received) return std::nullopt;
  if (received->welcome() != nullptr) return checked(*received->welcome());
  if (size_of(received->world_chunk()) > 0) return WorldChunk{copy_of(received->world_chunk())};
  if (received->draining()) return Draining{};
  if (const wire::RoomChunk* chunk = received->room_chunk())
    return RoomChunk{copy_of(chunk->bytes()), chunk->is_keyframe(), chunk->is_last()};
  if (const wire::SwitchChunk* chunk = received->switch_chunk())
    return SwitchChunk{copy_of(chunk->bytes()), chunk->is_last()};
  return game_message(received->game());
}

}  // namespace foothold
