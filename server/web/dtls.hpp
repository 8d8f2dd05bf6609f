// DTLS 1.2, by OpenSSL, on datagrams that the caller carries.
#pragma once

#include <openssl/types.h>

#include <array>
#include <functional>
#include <memory>

#include "foothold/network.hpp"
#include "shared/net/udp/address.hpp"
#include "shared/support/function_ref.hpp"

namespace foothold::web {

using SendDatagram = std::function<void(Bytes)>;

class DtlsSession {
 public:
  /// It is a client if the context's method is one.
  DtlsSession(SSL_CTX& context, SendDatagram send);
  DtlsSession(const DtlsSession&) = delete;
  DtlsSession& operator=(const DtlsSession&) = delete;
  ~DtlsSession();

  /// Passes on the contents of each genuine record. Without a datagram, it goes on with the handshake.
  void receive(Bytes datagram, FunctionRef<Bytes> take);
  void send(Bytes packet);
  /// Sends a part of the handshake again, if it has gone unanswered for too long.
  void retransmit();
  /// Tells the other end.
  void close();

  [[nodiscard]] bool is_established() const;
  /// It has failed, or either end has closed it.
  [[nodiscard]] bool has_ended() const { return has_ended_; }
  /// The longest packet whose datagram keeps within 1,200 bytes.
  [[nodiscard]] std::size_t max_packet_bytes() const;

 private:
  friend class DtlsListener;
  struct Callbacks;
  using Cookie = std::array<std::uint8_t, 16>;

  SSL* ssl_;
  SendDatagram send_;
  Bytes unread_;
  std::array<Cookie, 2> cookies_{};  // The one to hand out, and the one before it.
  bool has_ended_ = false;
};

/// Makes a caller prove its address with a cookie (RFC 6347, section 4.2.1), and keeps nothing until it has.
class DtlsListener {
 public:
  DtlsListener();

  /// A session, if the datagram is a ClientHello with this address's cookie. Call its `receive` next. To one
  /// without, it sends the cookie, in a datagram that is no longer than the ClientHello.
  std::unique_ptr<DtlsSession> accept(Bytes datagram, Address from, Time now, const SendDatagram& send);

 private:
  [[nodiscard]] DtlsSession::Cookie cookie_of(Address address, std::int64_t period) const;

  std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context_;
  std::array<std::uint8_t, 32> secret_{};
  std::unique_ptr<DtlsSession> unclaimed_;
};

}  // namespace foothold::web
