// A transport of the game's own, through function pointers.
#include "bindings/c/objects.hpp"
#include "foothold/error.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

static_assert(FOOTHOLD_CHANNEL_UNRELIABLE == static_cast<int>(Channel::unreliable));
static_assert(FOOTHOLD_TRANSPORT_DISCONNECTED == static_cast<int>(TransportEvent::Kind::disconnected));

TransportEvent event_of(const foothold_transport_event& given) try {
  if (given.peer == 0) refuse("event.peer", "it is 0");
  TransportEvent event{
      .kind = ranged<TransportEvent::Kind>(given.kind, 0, FOOTHOLD_TRANSPORT_DISCONNECTED, "event.kind"),
      .peer = PeerId{given.peer},
      .channel = ranged<Channel>(given.channel, 0, FOOTHOLD_CHANNEL_UNRELIABLE, "event.channel"),
      .reason = ranged<Reason>(given.reason, 0, UINT8_MAX, "event.reason")};
  if (given.length > 0 && given.length <= FOOTHOLD_MAX_TRANSPORT_BYTES) {
    event.data = {&required(static_cast<const std::uint8_t*>(given.data), "event.data"), given.length};
  }
  return event;
} catch (const InputError& error) {
  throw Failure(FOOTHOLD_ERROR_CALLBACK, std::string("poll: ") + error.what());
}

/// Clients and servers use their transports in destructors too, so nothing here throws.
class OwnTransport final : public Transport {
 public:
  explicit OwnTransport(const foothold_transport_callbacks& callbacks) : callbacks_(callbacks) {}
  OwnTransport(const OwnTransport&) = delete;
  OwnTransport& operator=(const OwnTransport&) = delete;

  ~OwnTransport() override {
    Loans none;
    if (callbacks_.release != nullptr) deferring_errors([&] { callbacks_.release(callbacks_.user); });
  }

  PeerId dial(Time now) override {
    std::uint64_t peer = 0;
    return attempt("dial", callbacks_.dial, now.count(), &peer) ? PeerId{peer} : PeerId::none;
  }

  std::optional<TransportEvent> poll(Time now) override {
    foothold_transport_event given = FOOTHOLD_INIT(foothold_transport_event);
    std::optional<TransportEvent> event;
    if (attempt("poll", callbacks_.poll, now.count(), &given))
      deferring_errors([&] { event = event_of(given); });
    if (event) traffic_.bytes_received += event->data.size();
    return event;
  }

  void send(PeerId peer, Channel channel, Bytes message) override {
    if (peer == PeerId::none) return;
    traffic_.bytes_sent += message.size();
    attempt("send", callbacks_.send, number(peer), static_cast<std::int32_t>(channel), message.data(),
            message.size());
  }

  void close(PeerId peer, Reason reason) override {
    // A client may close the connection that it does not have yet.
    if (peer != PeerId::none) attempt("close", callbacks_.close, number(peer), to_c(reason));
  }
  void flush(Time now) override { attempt("flush", callbacks_.flush, now.count()); }

  [[nodiscard]] std::size_t backlog(PeerId peer) const override {
    std::size_t bytes = 0;
    return attempt("backlog", callbacks_.backlog, number(peer), &bytes) ? bytes : 0;
  }

  [[nodiscard]] Traffic traffic() const override { return traffic_; }

 private:
  static std::uint64_t number(PeerId peer) { return static_cast<std::uint64_t>(peer); }

  template <class Callback, class... Arguments>
  bool attempt(const char* name, Callback callback, Arguments... arguments) const {
    Loans none;
    bool done = false;
    deferring_errors([&] { done = call(name, callback, callbacks_.user, arguments...); });
    return done;
  }

  foothold_transport_callbacks callbacks_;
  Traffic traffic_;
};

}  // namespace

foothold_result foothold_transport_create(const foothold_transport_callbacks* callbacks,
                                          foothold_transport** transport) {
  return create(transport, [&] {
    const foothold_transport_callbacks given = read(callbacks, "callbacks");
    if (given.poll == nullptr || given.send == nullptr || given.close == nullptr) {
      refuse("callbacks", "poll, send and close are required");
    }
    return std::make_shared<std::unique_ptr<Transport>>(std::make_unique<OwnTransport>(given));
  });
}
