#include "shared/net/transport/socket_per_dial.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

namespace foothold {
namespace {

// A socket outlives its connection by this long, so that a goodbye that is lost can be sent again.
constexpr Time kLingerTime = std::chrono::seconds(3);

void add(Traffic& total, const Traffic& more) {
  total.bytes_sent += more.bytes_sent;
  total.bytes_received += more.bytes_received;
}

class SocketPerDial final : public Transport {
 public:
  explicit SocketPerDial(OpenSocket open) : open_(std::move(open)), unused_(open_()) {}

  PeerId dial(Time now) override {
    try {
      if (!unused_) unused_ = open_();
    } catch (const std::runtime_error&) {
      return PeerId::none;  // The process has no socket to spare, and the client will ask again.
    }
    const PeerId inner = unused_->dial(now);
    if (inner == PeerId::none) return inner;
    return lines_.emplace_back(Line{std::move(unused_), static_cast<PeerId>(++dials_), inner}).id;
  }

  std::optional<TransportEvent> poll(Time now) override {
    now_ = now;
    // It goes on where it left off, so that each socket is read dry once in a round.
    for (; polled_ < lines_.size(); ++polled_) {
      Line& line = lines_[polled_];
      std::optional<TransportEvent> event = line.socket->poll(now);
      if (!event) continue;
      event->peer = line.id;
      if (event->kind == TransportEvent::Kind::disconnected) line.ended = now;
      return event;
    }
    polled_ = 0;
    close_lingering_sockets();
    return std::nullopt;
  }

  void send(PeerId peer, Channel channel, Bytes message) override {
    if (const auto line = find(lines_, peer); line != lines_.end())
      line->socket->send(line->inner, channel, message);
  }

  void close(PeerId peer, Reason reason) override {
    const auto line = find(lines_, peer);
    if (line == lines_.end()) return;
    line->socket->close(line->inner, reason);
    line->ended = now_;
  }

  void flush(Time now) override {
    for (const Line& line : lines_) line.socket->flush(now);
  }

  [[nodiscard]] std::size_t backlog(PeerId peer) const override {
    const auto line = find(lines_, peer);
    return line == lines_.end() ? 0 : line->socket->backlog(line->inner);
  }

  [[nodiscard]] Traffic traffic() const override {
    Traffic total = past_traffic_;
    for (const Line& line : lines_) add(total, line.socket->traffic());
    return total;
  }

 private:
  /// One connection, and its socket.
  struct Line {
    std::unique_ptr<Transport> socket;
    PeerId id;
    PeerId inner;  // As the socket knows it.
    std::optional<Time> ended{};
  };

  template <class Lines>
  static auto find(Lines& lines, PeerId peer) -> decltype(lines.begin()) {
    return std::find_if(lines.begin(), lines.end(),
                        [&](const Line& line) { return line.id == peer && !line.ended; });
  }

  void close_lingering_sockets() {
    for (Line& line : lines_) {
      if (!line.ended || now_ - *line.ended < kLingerTime) continue;
      add(past_traffic_, line.socket->traffic());
      line.socket.reset();
    }
    std::erase_if(lines_, [](const Line& line) { return !line.socket; });
  }

  OpenSocket open_;
  std::unique_ptr<Transport> unused_;
  std::vector<Line> lines_;
  std::size_t polled_ = 0;
  std::uint64_t dials_ = 0;
  Time now_{};
  Traffic past_traffic_;
};

}  // namespace

std::unique_ptr<Transport> socket_per_dial(OpenSocket open) {
  return std::make_unique<SocketPerDial>(std::move(open));
}

}  // namespace foothold
