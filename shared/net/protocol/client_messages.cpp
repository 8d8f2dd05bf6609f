// What a client says on the reliable channel.
#include <control_generated.h>

#include "foothold/error.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/wire/flat.hpp"
#include "shared/support/join_checks.hpp"

namespace foothold {
namespace {

auto add_introduction(flatbuffers::FlatBufferBuilder& builder, const Introduction& introduction) {
  const auto name = add_text(builder, introduction.name);
  return wire::CreateIntroduction(builder, introduction.local, name, add_bytes(builder, introduction.data));
}

std::optional<Introduction> checked(const wire::Introduction* sent) {
  if (sent == nullptr) return Introduction{};
  Introduction introduction{sent->local(), text_of(sent->name()), copy_of(sent->data())};
  if (!is_player_name(introduction.name) || introduction.data.size() > kMaxJoinDataBytes) return std::nullopt;
  return introduction;
}

std::optional<Hello> checked(const wire::Hello& sent) {
  if (sent.version() != kProtocolVersion) return Hello{sent.version()};
  const std::optional<Introduction> first = checked(sent.first());
  if (!first || sent.companions() >= kMaxLocalPlayers) return std::nullopt;
  Hello hello{sent.version(),     text_of(sent.room()), text_of(sent.ticket()),
              sent.known_world(), text_of(sent.game()), *first,
              sent.spectate(),    sent.companions()};
  if (hello.room.size() > kMaxRoomNameBytes || hello.ticket.size() > kMaxTicketBytes) return std::nullopt;
  return hello;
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

void check_room_name(const std::string& name) {
  if (name.size() > kMaxRoomNameBytes) throw InputError("room", "the name is longer than 64 bytes");
}

Buffer encode(const Hello& hello) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const auto room = builder.CreateString(hello.room);
    const auto ticket = builder.CreateString(hello.ticket);
    const auto game = add_text(builder, hello.game);
    const bool is_plain = hello.first.local == 0 && hello.first.name.empty() && hello.first.data.empty();
    const auto first = is_plain ? 0 : add_introduction(builder, hello.first);
    return wire::CreateClientMessage(
        builder, wire::CreateHello(builder, hello.version, room, ticket, hello.known_world, game, first,
                                   hello.spectate, static_cast<std::uint8_t>(hello.companions)));
  });
}

Buffer encode(const Introduction& introduction) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateClientMessage(builder, 0, 0, 0, add_introduction(builder, introduction));
  });
}

Buffer encode(Farewell farewell) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateClientMessage(builder, 0, 0, farewell.local, 0, true);
  });
}

Buffer encode_to_game(Bytes message, LocalNumber from) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateClientMessage(builder, 0, add_bytes(builder, message), from);
  });
}

std::optional<ClientMessage> decode_client_message(Bytes message) {
  const Verified<wire::ClientMessage> received(message);
  if (!received) return std::nullopt;
  if (received->hello() != nullptr) return checked(*received->hello());
  if (received->introduction() != nullptr) return checked(received->introduction());
  if (received->leaves()) return Farewell{received->local()};
  if (size_of(received->game()) == 0 || size_of(received->game()) > kMaxGameMessageBytes) return std::nullopt;
  return GameMessage{copy_of(received->game()), received->local()};
}

}  // namespace foothold
