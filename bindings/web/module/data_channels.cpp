#include "bindings/web/module/data_channels.hpp"

#include <array>

#include "bindings/web/module/page.hpp"
#include "shared/net/transport/overhead.hpp"

namespace foothold {
namespace {

// A page cannot see its datagrams. This is DTLS and SCTP around one message, without acknowledgements.
constexpr std::size_t kDataChannelOverhead = kIpAndUdpBytes + 29 + 28;

class DataChannels final : public Transport {
 public:
  explicit DataChannels(std::uint32_t route) : route_(route) {}
  DataChannels(const DataChannels&) = delete;
  DataChannels& operator=(const DataChannels&) = delete;
  ~DataChannels() override { page_release(route_); }

  PeerId dial(Time /*now*/) override { return PeerId{page_dial(route_)}; }

  std::optional<TransportEvent> poll(Time /*now*/) override {
    foothold_transport_event event{};
    if (!page_poll(route_, &event, message_.data())) return std::nullopt;
    if (event.length > 0) traffic_.bytes_received += event.length + kDataChannelOverhead;
    return TransportEvent{.kind = static_cast<TransportEvent::Kind>(event.kind),
                          .peer = PeerId{event.peer},
                          .channel = static_cast<Channel>(event.channel),
                          .data = {message_.data(), event.length},
                          .reason = static_cast<Reason>(event.reason)};
  }

  void send(PeerId peer, Channel channel, Bytes message) override {
    traffic_.bytes_sent += message.size() + kDataChannelOverhead;
    page_send(route_, number(peer), static_cast<int>(channel), message.data(), message.size());
  }

  void close(PeerId peer, Reason reason) override {
    page_close(route_, number(peer), static_cast<int>(reason));
  }

  void flush(Time /*now*/) override {}  // The browser sends at once.

  [[nodiscard]] std::size_t backlog(PeerId peer) const override { return page_backlog(route_, number(peer)); }
  [[nodiscard]] Traffic traffic() const override { return traffic_; }
  [[nodiscard]] bool is_answered(PeerId peer) const override {
    return page_is_answered(route_, number(peer));
  }

 private:
  static std::uint32_t number(PeerId peer) { return static_cast<std::uint32_t>(peer); }

  std::uint32_t route_;
  std::array<std::uint8_t, FOOTHOLD_MAX_TRANSPORT_BYTES> message_{};
  Traffic traffic_;
};

}  // namespace

std::unique_ptr<Transport> data_channels(std::uint32_t route) {
  return std::make_unique<DataChannels>(route);
}

}  // namespace foothold
