#include "tests/fuzz/handshakes.hpp"

#include <enet/enet.h>

#include "foothold/simulated_network.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/security/handshake.hpp"
#include "shared/net/security/secure.hpp"
#include "shared/net/udp/datagram_filter.hpp"

namespace foothold::fuzz {
namespace {

using Kind = TransportEvent::Kind;

constexpr TokenKey kKey{1, 2, 3};

/// The first message to arrive.
Buffer first_message(Transport& transport) {
  while (const std::optional<TransportEvent> event = transport.poll({})) {
    if (event->kind == Kind::received) return {event->data.begin(), event->data.end()};
  }
  return {};
}

}  // namespace

bool open_handshake(Bytes opening, bool needs_token) {
  MemoryNetwork network;
  const auto server = secure_server(network.server(), needs_token ? Gate{{TokenKey{}, kKey}, "eu"} : Gate{});
  const auto client = network.client();
  const PeerId peer = client->dial({});
  client->send(peer, Channel::reliable, opening);
  const std::optional<TransportEvent> outcome = server->poll({});
  require(outcome.has_value(), "an opening is answered or refused at once");
  if (outcome->kind != Kind::connected) return false;
  require(needs_token == (outcome->identity != nullptr), "only a token gets past a server with keys");

  for (const Channel channel : {Channel::reliable, Channel::unreliable}) client->send(peer, channel, opening);
  require(first_message(*server).empty(), "nothing passes that was not sealed");
  return true;
}

Buffer good_opening(bool with_token) {
  MemoryNetwork network;
  const auto server = network.server();
  const ClientToken token = with_token ? parse_token(issue_token(kKey, {{}, "cave", "eu"})) : ClientToken{};
  const auto client = secure_client(network.client(), token);
  client->dial({});
  client->poll({});
  return first_message(*server);
}

bool answer_handshake(Bytes answer) {
  MemoryNetwork network;
  const auto server = network.server();
  const auto client = secure_client(network.client());
  server->send(client->dial({}), Channel::reliable, answer);
  const std::optional<TransportEvent> outcome = client->poll({});
  require(outcome && outcome->kind == Kind::disconnected, "an answer to another opening is refused");
  return decode_handshake(answer).has_value();
}

Buffer recorded_answer() {
  MemoryNetwork network;
  const auto server = secure_server(network.server());
  const auto client = network.client();
  client->send(client->dial({}), Channel::reliable, good_opening(false));
  server->poll({});
  return first_message(*client);
}

std::vector<Buffer> good_datagrams() {
  constexpr std::uint8_t kPayloadBytes = 24;
  const Buffer header{ENET_PROTOCOL_HEADER_FLAG_SENT_TIME >> 8, 0, 0, 0};
  std::vector<Buffer> datagrams{header};
  for (const std::uint8_t kind :
       Buffer{ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, ENET_PROTOCOL_COMMAND_CONNECT,
              ENET_PROTOCOL_COMMAND_DISCONNECT, ENET_PROTOCOL_COMMAND_PING,
              ENET_PROTOCOL_COMMAND_SEND_RELIABLE, ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED}) {
    Buffer command(allowed_command_bytes(kind));
    command.front() = kind;
    if (kind >= ENET_PROTOCOL_COMMAND_SEND_RELIABLE) {
      command.back() = kPayloadBytes;
      command.resize(command.size() + kPayloadBytes);
    }
    datagrams.push_back(header);
    for (Buffer* datagram : {&datagrams.front(), &datagrams.back()})
      datagram->insert(datagram->end(), command.begin(), command.end());
  }
  return datagrams;
}

}  // namespace foothold::fuzz
