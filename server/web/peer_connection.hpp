#pragma once

#include <memory>
#include <optional>

#include "server/web/dtls.hpp"
#include "server/web/remark.hpp"
#include "server/web/sctp.hpp"

namespace foothold::web {

/// One end of a WebRTC connection: messages, over SCTP, over DTLS.
class PeerConnection {
 public:
  explicit PeerConnection(std::unique_ptr<DtlsSession> dtls) : dtls_(std::move(dtls)) {}

  /// Passes on each message that is now whole. True if the datagram held anything genuine.
  bool receive(Bytes datagram, FunctionRef<const SctpAssociation::Message&> take);
  void send(Channel channel, Bytes message);
  void send(const Remark& remark);
  void retransmit_handshake() { dtls_->retransmit(); }
  void hang_up() { dtls_->close(); }

  /// Why nothing more can be sent or received, if that is so.
  [[nodiscard]] std::optional<Reason> ending() const;
  [[nodiscard]] std::size_t backlog() const { return reliable_sent_ - reliable_taken_; }

 private:
  void start_sctp();
  void take_remark(const SctpAssociation::Message& message);

  std::unique_ptr<DtlsSession> dtls_;
  std::optional<SctpAssociation> sctp_;
  std::optional<Reason> ending_;
  std::uint64_t reliable_sent_ = 0;
  std::uint64_t reliable_taken_ = 0;
};

}  // namespace foothold::web
