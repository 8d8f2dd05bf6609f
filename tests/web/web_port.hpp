// The browsers' port with no socket under it, and a browser's end to talk to it.
#pragma once

#include <openssl/ssl.h>

#include <array>
#include <bit>
#include <deque>
#include <utility>
#include <vector>

#include "server/web/peer_connection.hpp"
#include "server/web/web_transport.hpp"
#include "shared/support/buffer.hpp"

namespace foothold::test {

/// 192.0.2.`host`.
inline Address address_at(std::uint8_t host, std::uint16_t port = 4'000) {
  return {std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{192, 0, 2, host}), port};
}

struct Datagrams {
  std::deque<std::pair<Address, Buffer>> to_server;
  std::vector<std::pair<Address, Buffer>> from_server;
};

class MemorySocket final : public web::DatagramSocket {
 public:
  explicit MemorySocket(Datagrams& datagrams) : datagrams_(datagrams) {}

  std::optional<Datagram> receive() override {
    if (datagrams_.to_server.empty()) return std::nullopt;
    current_ = std::move(datagrams_.to_server.front());
    datagrams_.to_server.pop_front();
    return Datagram{current_.first, current_.second};
  }

  void send(Address to, Bytes datagram) override {
    datagrams_.from_server.emplace_back(to, Buffer(datagram.begin(), datagram.end()));
  }

 private:
  Datagrams& datagrams_;
  std::pair<Address, Buffer> current_;
};

/// DTLS and SCTP with nothing on top, so it can say what a page never would.
class RawBrowser {
 public:
  /// It sends its first ClientHello at once.
  RawBrowser(Datagrams& datagrams, Address from)
      : address(from), dtls_(context(), [this, &datagrams](Bytes datagram) {
          datagrams.to_server.emplace_back(address, Buffer(datagram.begin(), datagram.end()));
        }) {
    receive({});
  }

  void receive(Bytes datagram) {
    dtls_.receive(datagram, [this](Bytes packet) {
      if (!sctp_) sctp_.emplace(dtls_.max_packet_bytes(), [this](Bytes out) { dtls_.send(out); });
      sctp_->receive(packet, [this](const web::SctpAssociation::Message& message) {
        std::vector<Buffer>& list = message.is_text ? texts : messages[static_cast<int>(message.channel)];
        list.emplace_back(message.bytes.begin(), message.bytes.end());
      });
    });
  }

  bool send(Channel channel, Bytes message) { return sctp_ && sctp_->send({channel, false, message}); }
  bool say(std::string_view text) { return sctp_ && sctp_->send({Channel::reliable, true, bytes_of(text)}); }
  void close() { dtls_.close(); }
  [[nodiscard]] bool is_secure() const { return dtls_.is_established(); }

  Address address;
  std::array<std::vector<Buffer>, 2> messages;  ///< By channel.
  std::vector<Buffer> texts;

 private:
  static SSL_CTX& context() {
    static SSL_CTX* const shared = SSL_CTX_new(DTLS_client_method());
    return *shared;
  }

  web::DtlsSession dtls_;
  std::optional<web::SctpAssociation> sctp_;
};

}  // namespace foothold::test
