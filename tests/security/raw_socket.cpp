#include "tests/security/raw_socket.hpp"

#include <cstring>
#include <stdexcept>

namespace foothold::test {
namespace {

ENetAddress loopback(std::uint8_t host, std::uint16_t port) { return {htonl(0x7F00'0000U | host), port}; }

// The order of its fields differs between systems.
ENetBuffer view_of(Buffer& bytes) {
  ENetBuffer buffer{};
  buffer.data = bytes.data();
  buffer.dataLength = bytes.size();
  return buffer;
}

template <class Command>
Buffer datagram_of(std::uint16_t peer, const Command& command) {
  Buffer bytes(sizeof peer + sizeof command);
  peer = htons(peer);
  std::memcpy(bytes.data(), &peer, sizeof peer);
  std::memcpy(&bytes[sizeof peer], &command, sizeof command);
  return bytes;
}

}  // namespace

RawSocket::RawSocket(std::uint8_t host) : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
  const ENetAddress address = loopback(host, 0);
  if (enet_socket_bind(socket_, &address) != 0) throw std::runtime_error("cannot bind a loopback socket");
  enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
}

std::uint16_t RawSocket::port() const {
  ENetAddress address{};
  enet_socket_get_address(socket_, &address);
  return address.port;
}

void RawSocket::send(std::uint16_t port, Buffer bytes) const {
  const ENetAddress address = loopback(1, port);
  const ENetBuffer buffer = view_of(bytes);
  if (enet_socket_send(socket_, &address, &buffer, 1) < 0) throw std::runtime_error("cannot send");
}

std::optional<RawSocket::Datagram> RawSocket::receive() const {
  Buffer bytes(65'536);
  ENetBuffer buffer = view_of(bytes);
  ENetAddress from{};
  const int size = enet_socket_receive(socket_, &from, &buffer, 1);
  if (size <= 0) return std::nullopt;
  return Datagram{from.port, {bytes.begin(), bytes.begin() + size}, from.host};
}

Buffer connect_datagram(std::uint32_t id, std::uint32_t mtu) {
  ENetProtocolConnect command{};
  command.header = {ENET_PROTOCOL_COMMAND_CONNECT, 0xFF, htons(1)};
  command.incomingSessionID = command.outgoingSessionID = 0xFF;
  command.mtu = htonl(mtu);
  command.channelCount = htonl(2);
  command.connectID = id;
  return datagram_of(ENET_PROTOCOL_MAXIMUM_PEER_ID, command);
}

std::optional<Invitation> Invitation::from(Bytes datagram, std::uint32_t id) {
  Invitation read;
  if (datagram.size() != sizeof read.header_ + sizeof read.command_) return std::nullopt;
  std::memcpy(&read.header_, datagram.data(), sizeof read.header_);
  std::memcpy(&read.command_, &datagram[sizeof read.header_], sizeof read.command_);
  if (read.command_.connectID != id) return std::nullopt;
  read.peer_ =
      static_cast<std::uint16_t>(ntohs(read.command_.outgoingPeerID) |
                                 read.command_.outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
  return read;
}

Buffer Invitation::acceptance() const {
  const std::uint16_t sequence = command_.header.reliableSequenceNumber;
  return datagram_of(peer_,
                     ENetProtocolAcknowledge{
                         {ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, 0xFF, sequence}, sequence, header_.sentTime});
}

Buffer Invitation::unanswerable_goodbye() const {
  constexpr std::uint8_t kCommand =
      int{ENET_PROTOCOL_COMMAND_DISCONNECT} | int{ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE};
  return datagram_of(peer_, ENetProtocolDisconnect{{kCommand, 0xFF, htons(2)}, 0});
}

}  // namespace foothold::test
