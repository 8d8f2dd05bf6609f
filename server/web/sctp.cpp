#include "server/web/sctp.hpp"

#include <arpa/inet.h>
#include <usrsctp.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <unordered_map>
#include <utility>

namespace foothold::web {
namespace {

constexpr std::uint16_t kSctpPort = 5'000;
// Payload protocol identifiers.
constexpr std::uint32_t kText = 51;
constexpr std::uint32_t kBinary = 53;
constexpr std::size_t kCommonHeaderBytes = 12;
// By channel. usrsctp bounds only the bytes, and keeps half a kilobyte for even the shortest message.
constexpr std::array kMaxUnsent{8'192, 4};

struct Stack {
  std::unordered_map<void*, SctpAssociation*> associations;
  std::uintptr_t addresses_used = 0;
  std::optional<Time> timers_run_until;
};

/// It is never stopped, since usrsctp frees a closed association some time later.
Stack& stack(int (*output)(void*, void*, std::size_t, std::uint8_t, std::uint8_t)) {
  static Stack* const only = [output] {
    usrsctp_init_nothreads(0, output, nullptr);
    // Extensions that data channels can do without are only more to attack.
    usrsctp_sysctl_set_sctp_auto_asconf(0);
    usrsctp_sysctl_set_sctp_asconf_enable(0);
    usrsctp_sysctl_set_sctp_auth_enable(0);
    usrsctp_sysctl_set_sctp_ecn_enable(0);
    usrsctp_sysctl_set_sctp_nr_outgoing_streams_default(16);
    usrsctp_sysctl_set_sctp_nr_incoming_streams_default(16);
    // More than the server lets a client fall behind by. It is taken only as it is used.
    usrsctp_sysctl_set_sctp_sendspace(2 << 20);
    usrsctp_sysctl_set_sctp_max_chunks_on_queue(8'192);
    usrsctp_sysctl_set_sctp_recvspace(64 << 10);
    // The defaults, from a second to a minute, are for transfers of files.
    usrsctp_sysctl_set_sctp_rto_initial_default(500);
    usrsctp_sysctl_set_sctp_rto_min_default(300);
    usrsctp_sysctl_set_sctp_rto_max_default(2'000);
    usrsctp_sysctl_set_sctp_init_rto_max_default(2'000);
    // The transport's own limit on silence comes first.
    usrsctp_sysctl_set_sctp_assoc_rtx_max_default(64);
    usrsctp_sysctl_set_sctp_path_rtx_max_default(64);
    usrsctp_sysctl_set_sctp_max_retran_chunk(64);
    // So that acknowledgements of inputs ride with snapshots.
    usrsctp_sysctl_set_sctp_delayed_sack_time_default(60);
    usrsctp_sysctl_set_sctp_sack_freq_default(8);
    usrsctp_sysctl_set_sctp_initial_cwnd(10);
    usrsctp_sysctl_set_sctp_default_ss_module(SCTP_SS_ROUND_ROBIN);
    return new Stack;
  }();
  return *only;
}

template <class Value>
bool set_option(struct socket* socket, int level, int name, const Value& value) {
  return usrsctp_setsockopt(socket, level, name, &value, sizeof value) == 0;
}

std::uint32_t big_endian(Bytes bytes) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes) value = value << 8 | byte;
  return value;
}

}  // namespace

SctpAssociation::SctpAssociation(std::size_t max_packet_bytes, std::function<void(Bytes)> send_packet)
    : send_packet_(std::move(send_packet)),
      address_(
          reinterpret_cast<void*>(++stack(output).addresses_used)) {  // NOLINT(performance-no-int-to-ptr)
  stack(output).associations.emplace(address_, this);
  usrsctp_register_address(address_);
  socket_ = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, nullptr, nullptr, 0, nullptr);
  if (socket_ != nullptr && !connect(max_packet_bytes)) usrsctp_close(std::exchange(socket_, nullptr));
}

SctpAssociation::~SctpAssociation() {
  stack(output).associations.erase(address_);
  if (socket_ != nullptr) usrsctp_close(socket_);
  usrsctp_deregister_address(address_);
}

bool SctpAssociation::connect(std::size_t max_packet_bytes) {
  sockaddr_conn both_ends{};
  both_ends.sconn_family = AF_CONN;
  both_ends.sconn_port = htons(kSctpPort);
  both_ends.sconn_addr = address_;
  auto* const address = reinterpret_cast<sockaddr*>(&both_ends);

  sctp_paddrparams path{};
  path.spp_flags = SPP_PMTUD_DISABLE | SPP_HB_DISABLE;
  path.spp_pathmtu = static_cast<std::uint32_t>((max_packet_bytes - kCommonHeaderBytes) / 4 * 4);
  const linger abort_on_close{1, 0};
  const int on = 1;
  return usrsctp_set_non_blocking(socket_, 1) == 0 &&
         set_option(socket_, SOL_SOCKET, SO_LINGER, abort_on_close) &&
         set_option(socket_, IPPROTO_SCTP, SCTP_NODELAY, on) &&
         set_option(socket_, IPPROTO_SCTP, SCTP_RECVRCVINFO, on) &&
         set_option(socket_, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS, path) &&
         usrsctp_bind(socket_, address, sizeof both_ends) == 0 &&
         (usrsctp_connect(socket_, address, sizeof both_ends) == 0 || errno == EINPROGRESS);
}

int SctpAssociation::output(void* address, void* packet, std::size_t length, std::uint8_t /*tos*/,
                            std::uint8_t /*set_df*/) {
  const auto found = stack(output).associations.find(address);
  if (found == stack(output).associations.end()) return 0;
  SctpAssociation& association = *found->second;
  const Bytes bytes(static_cast<const std::uint8_t*>(packet), length);
  association.count_sent(bytes);
  association.send_packet_(bytes);
  return 0;
}

/// usrsctp does not say how much waits in it, so this looks for the DATA chunks that end a message.
void SctpAssociation::count_sent(Bytes packet) {
  constexpr std::size_t kDataHeaderBytes = 16;
  for (std::size_t at = kCommonHeaderBytes; at + kDataHeaderBytes <= packet.size();) {
    const Bytes chunk = packet.subspan(at);
    at += std::max<std::size_t>(4, (big_endian(chunk.subspan(2, 2)) + 3) / 4 * 4);
    const std::uint32_t tsn = big_endian(chunk.subspan(4, 4));
    const bool is_resent = newest_tsn_ && static_cast<std::int32_t>(tsn - *newest_tsn_) <= 0;
    if (chunk[0] != 0 || is_resent) continue;
    newest_tsn_ = tsn;
    if ((chunk[1] & 1) != 0) --unsent_[chunk[9] % unsent_.size()];
  }
}

void SctpAssociation::advance_all(Time now) {
  using std::chrono::milliseconds;
  std::optional<Time>& until = stack(output).timers_run_until;
  until = std::clamp<Time>(until.value_or(now), now - std::chrono::seconds(1), now);
  const milliseconds elapsed = std::chrono::floor<milliseconds>(now - *until);
  *until += elapsed;
  if (elapsed.count() > 0) usrsctp_handle_timers(static_cast<std::uint32_t>(elapsed.count()));
}

bool SctpAssociation::receive(Bytes packet, FunctionRef<const Message&> take) {
  if (socket_ == nullptr) return false;
  usrsctp_conninput(address_, packet.data(), packet.size(), 0);
  std::array<std::uint8_t, kLongestMessage> bytes;
  for (;;) {
    sctp_rcvinfo info{};
    socklen_t info_length = sizeof info;
    unsigned info_type = 0;
    int flags = 0;
    const ssize_t length = usrsctp_recvv(socket_, bytes.data(), bytes.size(), nullptr, nullptr, &info,
                                         &info_length, &info_type, &flags);
    if (length <= 0) return length < 0 && (errno == EWOULDBLOCK || errno == ENOTCONN);
    if ((flags & MSG_NOTIFICATION) != 0) continue;
    if ((flags & MSG_EOR) == 0 || info.rcv_sid > static_cast<std::uint16_t>(Channel::unreliable))
      return false;
    take({static_cast<Channel>(info.rcv_sid),
          ntohl(info.rcv_ppid) == kText,
          {bytes.data(), static_cast<std::size_t>(length)}});
  }
}

bool SctpAssociation::send(const Message& message) {
  const bool is_unreliable = message.channel == Channel::unreliable;
  const auto stream = static_cast<std::uint16_t>(message.channel);
  if (unsent_[stream] >= kMaxUnsent[stream]) return false;
  sctp_sendv_spa info{};
  info.sendv_flags = SCTP_SEND_SNDINFO_VALID;
  info.sendv_sndinfo.snd_sid = stream;
  info.sendv_sndinfo.snd_ppid = htonl(message.is_text ? kText : kBinary);
  if (is_unreliable) {
    info.sendv_flags |= SCTP_SEND_PRINFO_VALID;
    info.sendv_sndinfo.snd_flags = SCTP_UNORDERED;
    info.sendv_prinfo.pr_policy = SCTP_PR_SCTP_RTX;
  }
  ++unsent_[stream];
  const bool is_queued =
      socket_ != nullptr && usrsctp_sendv(socket_, message.bytes.data(), message.bytes.size(), nullptr, 0,
                                          &info, sizeof info, SCTP_SENDV_SPA, 0) >= 0;
  if (!is_queued) --unsent_[stream];
  return is_queued;
}

}  // namespace foothold::web
