#include "tests/end_to_end/server_process.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <csignal>
#include <nlohmann/json.hpp>

#include "foothold/udp.hpp"
#include "tests/end_to_end/sockets.hpp"

namespace foothold::test {
namespace {

/// A server whose log cannot be read cannot say which ports it chose.
std::string address_for(const Surroundings& surroundings, int type) {
  return surroundings.errors ? free_address(type).text() : "127.0.0.1:0";
}

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

double series(const std::string& page, const std::string& name) {
  const std::size_t start = page.find("\n" + name + " ");
  return start == std::string::npos ? std::nan("") : std::stod(page.substr(start + name.size() + 2));
}

ServerProcess::ServerProcess(const Words& flags, const Surroundings& surroundings)
    : ServerProcess(flags, surroundings, address_for(surroundings, SOCK_DGRAM),
                    address_for(surroundings, SOCK_STREAM)) {}

ServerProcess::ServerProcess(const Words& flags, const Surroundings& surroundings, std::string address,
                             std::string admin)
    : Process(surroundings.game.empty() ? "foothold-server" : surroundings.game,
              joined(surroundings.game.empty() ? Words{} : Words{"server"},
                     joined({"--listen", address, "--admin", admin, "--log-format", "json"}, flags)),
              surroundings),
      address_(std::move(address)),
      admin_(std::move(admin)) {
  const auto listening = [&] {
    return surroundings.errors ? get("/readyz").status == 200 : errors().find("}\n") != std::string::npos;
  };
  if (!eventually([&] { return listening() || !running(); }) || !running()) {
    throw std::runtime_error("the server did not start: " + errors());
  }
  if (surroundings.errors) return;
  const nlohmann::json line = events("listening").at(0);
  address_ = line.at("address");
  admin_ = line.at("admin");
}

ServerProcess::~ServerProcess() {
  if (killed_) return;
  signal(SIGINT);
  EXPECT_EQ(wait(), 0) << errors();
}

void ServerProcess::kill() {
  killed_ = true;
  signal(SIGKILL);
  EXPECT_EQ(wait(), 128 + SIGKILL);
}

HttpReply ServerProcess::get(const std::string& path) const {
  return HttpClient(resolve(admin_), std::chrono::seconds(30)).send("GET", path).value_or(HttpReply{});
}

nlohmann::json ServerProcess::events(const std::string& kind) const {
  auto found = nlohmann::json::array();
  std::istringstream log(errors());
  // A last line without its end is still being written.
  for (std::string line; std::getline(log, line) && !log.eof();) {
    const auto entry = nlohmann::json::parse(line);
    if (entry.at("event") == kind) found.push_back(entry);
  }
  return found;
}

Client& ServerProcess::join(const std::string& room, const std::string& token) {
  Client& player = players_.emplace_back(connect_udp(address_, token), ClientOptions{.room = room});
  EXPECT_TRUE(play_until([&] { return player.status() != ClientStatus::connecting; }));
  return player;
}

bool ServerProcess::play_until(const std::function<bool()>& condition) {
  return eventually([&] {
    for (Client& player : players_) player.update(steady_now());
    return condition();
  });
}

bool ServerProcess::keeps_serving(const Client& player) {
  const std::uint64_t enough = player.stats().snapshots + 5;
  return play_until([&] { return player.stats().snapshots >= enough; });
}

}  // namespace foothold::test
