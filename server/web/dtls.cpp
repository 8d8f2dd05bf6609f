#include "server/web/dtls.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <sodium.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <string>
#include <utility>

#include "server/web/datagram_socket.hpp"
#include "server/web/identity.hpp"
#include "shared/net/security/secrets.hpp"

namespace foothold::web {
namespace {

constexpr long kSentDatagramBytes = 1'200;
// A cookie is good for one to two of these.
constexpr Time kCookiePeriod = std::chrono::seconds(30);
// With ChaCha20 a record grows by 29 bytes, and the longest message still fits in one datagram.
constexpr const char* kCiphers = "ECDHE-ECDSA-CHACHA20-POLY1305:ECDHE-ECDSA-AES128-GCM-SHA256";

void require_openssl(bool succeeded, const char* task) {
  if (succeeded) return;
  const char* const cause = ERR_reason_error_string(ERR_get_error());
  throw std::runtime_error(std::string("OpenSSL cannot ") + task + ": " +
                           (cause != nullptr ? cause : "no reason"));
}

void use_identity(SSL_CTX* context) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> text(
      BIO_new_mem_buf(kCertificate.data(), static_cast<int>(kCertificate.size())), BIO_free);
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(
      PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr), X509_free);
  require_openssl(certificate && SSL_CTX_use_certificate(context, certificate.get()) == 1,
                  "use the certificate");

  // An ECPrivateKey of RFC 5915: a version, the scalar, and the curve.
  const std::string key = "\x30\x31\x02\x01\x01\x04\x20" + std::string(kCertificateKey) +
                          "\xA0\x0A\x06\x08\x2A\x86\x48\xCE\x3D\x03\x01\x07";
  require_openssl(SSL_CTX_use_PrivateKey_ASN1(EVP_PKEY_EC, context, bytes_of(key).data(),
                                              static_cast<long>(key.size())) == 1,
                  "use the certificate's key");
}

}  // namespace

struct DtlsSession::Callbacks {
  static DtlsSession& session_of(BIO* bio) { return *static_cast<DtlsSession*>(BIO_get_data(bio)); }

  static int read(BIO* bio, char* into, int capacity) {
    const Bytes datagram = std::exchange(session_of(bio).unread_, {});
    BIO_clear_retry_flags(bio);
    if (datagram.empty() || std::cmp_greater(datagram.size(), capacity)) {
      BIO_set_retry_read(bio);
      return -1;
    }
    std::copy(datagram.begin(), datagram.end(), into);
    return static_cast<int>(datagram.size());
  }

  static int write(BIO* bio, const char* bytes, int length) {
    session_of(bio).send_(bytes_of({bytes, static_cast<std::size_t>(length)}));
    return length;
  }

  static long control(BIO* /*bio*/, int command, long /*number*/, void* /*pointer*/) {
    return command == BIO_CTRL_FLUSH ? 1 : 0;
  }

  /// OpenSSL's memory BIO would run datagrams together.
  static const BIO_METHOD* datagram_method() {
    static BIO_METHOD* const method = [] {
      BIO_METHOD* const made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "datagrams");
      require_openssl(made != nullptr, "start");
      BIO_meth_set_read(made, read);
      BIO_meth_set_write(made, write);
      BIO_meth_set_ctrl(made, control);
      return made;
    }();
    return method;
  }

  static int give_cookie(SSL* ssl, unsigned char* bytes, unsigned* length) {
    const Cookie& cookie = session_of(SSL_get_rbio(ssl)).cookies_.front();
    std::copy(cookie.begin(), cookie.end(), bytes);
    *length = static_cast<unsigned>(cookie.size());
    return 1;
  }

  static int check_cookie(SSL* ssl, const unsigned char* bytes, unsigned length) {
    const auto& cookies = session_of(SSL_get_rbio(ssl)).cookies_;
    return std::any_of(cookies.begin(), cookies.end(), [&](const Cookie& cookie) {
      return length == cookie.size() && sodium_memcmp(bytes, cookie.data(), length) == 0;
    });
  }

  /// OpenSSL's own first wait is a second, which a player notices.
  static unsigned next_wait_us(SSL* /*ssl*/, unsigned last) {
    return std::clamp(2 * last, 400'000U, 3'200'000U);
  }
};

DtlsSession::DtlsSession(SSL_CTX& context, SendDatagram send)
    : ssl_(SSL_new(&context)), send_(std::move(send)) {
  BIO* const bio = ssl_ != nullptr ? BIO_new(Callbacks::datagram_method()) : nullptr;
  if (bio == nullptr) SSL_free(ssl_);
  require_openssl(bio != nullptr, "begin a session");
  BIO_set_data(bio, this);
  BIO_set_init(bio, 1);
  SSL_set_bio(ssl_, bio, bio);
  SSL_set_options(ssl_, SSL_OP_NO_QUERY_MTU);
  SSL_set_mtu(ssl_, kSentDatagramBytes);
  DTLS_set_timer_cb(ssl_, Callbacks::next_wait_us);
  if (SSL_is_server(ssl_) == 1) {
    SSL_set_accept_state(ssl_);
  } else {
    SSL_set_connect_state(ssl_);
  }
}

DtlsSession::~DtlsSession() { SSL_free(ssl_); }

void DtlsSession::receive(Bytes datagram, FunctionRef<Bytes> take) {
  unread_ = datagram;
  std::array<std::uint8_t, kLongestDatagram> packet;
  while (!has_ended_) {
    ERR_clear_error();
    const int length = SSL_read(ssl_, packet.data(), static_cast<int>(packet.size()));
    if (length <= 0) {
      has_ended_ = SSL_get_error(ssl_, length) != SSL_ERROR_WANT_READ;
      break;
    }
    take({packet.data(), static_cast<std::size_t>(length)});
  }
  unread_ = {};
}

void DtlsSession::send(Bytes packet) {
  if (!has_ended_ && SSL_write(ssl_, packet.data(), static_cast<int>(packet.size())) <= 0) has_ended_ = true;
}

void DtlsSession::retransmit() {
  if (!has_ended_ && DTLSv1_handle_timeout(ssl_) < 0) has_ended_ = true;
}

void DtlsSession::close() {
  if (!std::exchange(has_ended_, true) && is_established()) SSL_shutdown(ssl_);
}

bool DtlsSession::is_established() const { return SSL_is_init_finished(ssl_) == 1; }

std::size_t DtlsSession::max_packet_bytes() const { return DTLS_get_data_mtu(ssl_); }

DtlsListener::DtlsListener() : context_(SSL_CTX_new(DTLS_server_method()), SSL_CTX_free) {
  SSL_CTX* const context = context_.get();
  require_openssl(context != nullptr && SSL_CTX_set_min_proto_version(context, DTLS1_2_VERSION) == 1 &&
                      SSL_CTX_set_cipher_list(context, kCiphers) == 1 &&
                      SSL_CTX_set1_groups_list(context, "X25519:P-256") == 1,
                  "offer DTLS 1.2");
  use_identity(context);
  SSL_CTX_set_options(context, SSL_OP_CIPHER_SERVER_PREFERENCE | SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  // This also bounds the handshake messages that a peer can have us put together.
  SSL_CTX_set_max_cert_list(context, 4'096);
  SSL_CTX_set_cookie_generate_cb(context, DtlsSession::Callbacks::give_cookie);
  SSL_CTX_set_cookie_verify_cb(context, DtlsSession::Callbacks::check_cookie);
  fill_randomly(secret_);
}

DtlsSession::Cookie DtlsListener::cookie_of(Address address, std::int64_t period) const {
  const auto subject = std::bit_cast<std::array<std::uint8_t, 24>>(
      std::array<std::int64_t, 3>{address.host, address.port, period});
  DtlsSession::Cookie cookie{};
  crypto_generichash(cookie.data(), cookie.size(), subject.data(), subject.size(), secret_.data(),
                     secret_.size());
  return cookie;
}

std::unique_ptr<DtlsSession> DtlsListener::accept(Bytes datagram, Address from, Time now,
                                                  const SendDatagram& send) {
  if (!unclaimed_) unclaimed_ = std::make_unique<DtlsSession>(*context_, SendDatagram());
  DtlsSession& session = *unclaimed_;
  session.cookies_ = {cookie_of(from, now / kCookiePeriod), cookie_of(from, now / kCookiePeriod - 1)};
  session.send_ = [&send, limit = datagram.size()](Bytes answer) {
    if (answer.size() <= limit) send(answer);
  };
  session.unread_ = datagram;
  const std::unique_ptr<BIO_ADDR, decltype(&BIO_ADDR_free)> unused(BIO_ADDR_new(), BIO_ADDR_free);
  const bool is_proven = DTLSv1_listen(session.ssl_, unused.get()) == 1;
  ERR_clear_error();
  session.unread_ = {};
  if (!is_proven) return nullptr;
  session.send_ = send;
  SSL_set_mtu(session.ssl_, kSentDatagramBytes);
  return std::move(unclaimed_);
}

}  // namespace foothold::web
