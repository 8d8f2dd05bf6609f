#include "tests/operations/sidecar.hpp"

#include <httplib.h>

#include <algorithm>
#include <mutex>
#include <nlohmann/json.hpp>
#include <utility>

#include "tests/end_to_end/process.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

std::string watch_line(const SidecarState& state) {
  json meta{{"name", "foothold-abcde"}, {"deletion_timestamp", state.deleted ? "1790000000" : "0"}};
  meta["annotations"]["padding"] = std::string(state.padding, '.');
  if (state.allocations > 0)
    meta["annotations"]["agones.dev/last-allocated"] =
        "2031-07-04T15:30:00." + std::to_string(state.allocations) + "Z";
  json status{{"state", state.state}, {"address", "127.0.0.1"}};
  if (state.has_counter) {
    status["counters"]["players"] = {{"count", std::to_string(state.players)},
                                     {"capacity", std::to_string(state.capacity)}};
  }
  return json{{"result", {{"object_meta", meta}, {"status", status}}}}.dump() + "\n";
}

/// cpp-httplib fills a local static at its first request. TSan cannot see that guard in Debian's build, and
/// reports a race, unless that request has ended before the next threads begin.
void serve_first_request() {
  httplib::Server server;
  const int port = server.bind_to_any_port("127.0.0.1");
  std::thread listener([&server] { server.listen_after_bind(); });
  httplib::Client("127.0.0.1", port).Get("/");
  if (eventually([&server] { return server.is_running(); })) server.stop();
  listener.join();
}

}  // namespace

class Sidecar::Service {
 public:
  Service(Address address, SidecarState state) : state_(std::move(state)) {
    http_.Post("/ready", call([this](const json&, httplib::Response&) {
                 if (++state_.readies > state_.readies_to_lose) state_.state = "Ready";
               }));
    http_.Post("/health", call([this](const json&, httplib::Response&) { ++state_.healths; }));
    http_.Post("/shutdown", call([this](const json&, httplib::Response&) { ++state_.shutdowns; }));
    http_.Patch("/v1beta1/counters/players",
                call([this](const json& body, httplib::Response& response) { count(body, response); }));
    http_.Get("/watch/gameserver",
              [this](const httplib::Request&, httplib::Response& response) { watch(response); });
    if (!http_.bind_to_port(address.host_text(), address.port)) throw std::runtime_error("the port is taken");
    thread_ = std::thread([this] { http_.listen_after_bind(); });
  }

  ~Service() {
    if (eventually([this] { return http_.is_running(); })) http_.stop();
    thread_.join();
  }

  template <class Use>
  auto with_state(Use use) {
    const std::lock_guard lock(mutex_);
    return use(state_);
  }

 private:
  httplib::Server::Handler call(const std::function<void(const json&, httplib::Response&)>& effect) {
    return [this, effect](const httplib::Request& request, httplib::Response& response) {
      const json body = json::parse(request.body, nullptr, false);
      const bool well_formed =
          body.is_object() && request.get_header_value("Content-Type") == "application/json";
      response.status = well_formed ? 200 : 400;
      response.set_content("{}", "application/json");
      const std::lock_guard lock(mutex_);
      if (well_formed) effect(body, response);
    };
  }

  void count(const json& body, httplib::Response& response) {
    ++state_.counts;
    const int capacity = body.value("capacity", state_.capacity);
    const int count = body.value("count", std::min(state_.players, capacity));
    if (state_.has_counter && count <= capacity) {
      state_.players = count;
      state_.capacity = capacity;
      return;
    }
    response.status = 500;
    const json error{{"code", 2},
                     {"message", state_.has_counter ? "out of range" : "players counter not found"}};
    response.set_content(error.dump(), "application/json");
  }

  /// The current record, and then each change. A line comes in two chunks, as it may on a real connection.
  void watch(httplib::Response& response) {
    with_state([](SidecarState& state) { ++state.watches; });
    response.set_chunked_content_provider(
        "application/json", [this, sent = std::string()](std::size_t, httplib::DataSink& sink) mutable {
          std::this_thread::sleep_for(10ms);
          const std::string line = with_state(watch_line);
          if (std::exchange(sent, line) == line) return sink.is_writable();
          return sink.write(line.data(), 20) && sink.write(line.data() + 20, line.size() - 20);
        });
  }

  std::mutex mutex_;
  SidecarState state_;
  httplib::Server http_;
  std::thread thread_;
};

Sidecar::Sidecar(Address address, SidecarState state) {
  static std::once_flag first;
  std::call_once(first, serve_first_request);
  service_ = std::make_unique<Service>(address, std::move(state));
}

Sidecar::~Sidecar() = default;

SidecarState Sidecar::now() const {
  return service_->with_state([](const SidecarState& state) { return state; });
}

void Sidecar::allocate(int seats) {
  service_->with_state([&](SidecarState& state) {
    state.state = "Allocated";
    state.players += seats;
    ++state.allocations;
  });
}

void Sidecar::set_padding(std::size_t bytes) {
  service_->with_state([&](SidecarState& state) { state.padding = bytes; });
}

void Sidecar::delete_game_server() {
  service_->with_state([](SidecarState& state) { state.deleted = true; });
}

}  // namespace foothold::test
