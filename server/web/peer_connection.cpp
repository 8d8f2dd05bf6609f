#include "server/web/peer_connection.hpp"

namespace foothold::web {

bool PeerConnection::receive(Bytes datagram, FunctionRef<const SctpAssociation::Message&> take) {
  bool is_genuine = false;
  const auto take_message = [&](const SctpAssociation::Message& message) {
    if (ending_) return;
    if (message.is_text) return take_remark(message);
    take(message);
  };
  dtls_->receive(datagram, [&](Bytes packet) {
    is_genuine = true;
    start_sctp();
    if (!sctp_->receive(packet, take_message) && !ending_) ending_ = Reason::timed_out;
  });
  if (dtls_->is_established()) start_sctp();
  return is_genuine;
}

void PeerConnection::start_sctp() {
  if (!sctp_)
    sctp_.emplace(dtls_->max_packet_bytes(), [dtls = dtls_.get()](Bytes packet) { dtls->send(packet); });
}

void PeerConnection::take_remark(const SctpAssociation::Message& message) {
  const std::optional<Remark> remark = parse_remark(message.bytes);
  if (remark && remark->kind == Remark::Kind::bye) {
    ending_ = static_cast<Reason>(remark->number);
  } else if (remark && remark->number >= reliable_taken_ && remark->number <= reliable_sent_) {
    reliable_taken_ = remark->number;
  } else {
    ending_ = Reason::malformed;
  }
}

void PeerConnection::send(Channel channel, Bytes message) {
  if (ending_ || !sctp_) return;
  const bool is_queued = sctp_->send({channel, false, message});
  if (channel != Channel::reliable) return;
  reliable_sent_ += message.size();
  if (!is_queued) ending_ = Reason::stalled;
}

void PeerConnection::send(const Remark& remark) {
  if (sctp_) sctp_->send({Channel::reliable, true, bytes_of(text_of(remark))});
}

/// A browser that closes without a word may have been reloaded, or frozen, so its player can resume.
std::optional<Reason> PeerConnection::ending() const {
  if (!ending_ && dtls_->has_ended()) return Reason::timed_out;
  return ending_;
}

}  // namespace foothold::web
