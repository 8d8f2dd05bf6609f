// The SCTP under WebRTC's data channels (RFC 8831), by usrsctp, on packets that the caller carries.
// usrsctp has one state for the process, so one thread at a time may use all the associations.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "foothold/transport.hpp"
#include "shared/support/function_ref.hpp"

struct socket;

namespace foothold::web {

/// With encryption, no message of Foothold's is longer.
inline constexpr std::size_t kLongestMessage = kMaxMessageBytes + 21;

/// Two channels that both ends know beforehand: stream 0 is reliable, and stream 1 is unordered and never
/// resent.
class SctpAssociation {
 public:
  struct Message {
    Channel channel = Channel::reliable;
    bool is_text = false;
    Bytes bytes{};
  };

  /// It starts to connect at once, as the other end does.
  SctpAssociation(std::size_t max_packet_bytes, std::function<void(Bytes)> send_packet);
  SctpAssociation(const SctpAssociation&) = delete;
  SctpAssociation& operator=(const SctpAssociation&) = delete;
  /// It sends nothing more.
  ~SctpAssociation();

  /// Runs the timers of every association.
  static void advance_all(Time now);

  /// Passes on each message that is now whole. False once the association has ended, or has had a message
  /// that is too long or on another stream.
  bool receive(Bytes packet, FunctionRef<const Message&> take);
  /// False if it cannot be queued. Few unreliable ones may wait for the congestion window, since they would
  /// be stale when their turn came.
  bool send(const Message& message);

 private:
  static int output(void* address, void* packet, std::size_t length, std::uint8_t tos, std::uint8_t set_df);
  bool connect(std::size_t max_packet_bytes);
  void count_sent(Bytes packet);

  std::function<void(Bytes)> send_packet_;
  void* address_;  // usrsctp's name for us: a number that is never used twice.
  struct socket* socket_ = nullptr;
  std::array<int, 2> unsent_{};  // Messages, by channel.
  std::optional<std::uint32_t> newest_tsn_;
};

}  // namespace foothold::web
