#pragma once

#include <list>
#include <nlohmann/json_fwd.hpp>

#include "foothold/client.hpp"
#include "server/admin/http.hpp"
#include "tests/end_to_end/process.hpp"

namespace foothold::test {

/// The value of a series on a page of metrics; NaN if it is not there.
double series(const std::string& page, const std::string& name);

/// A real `foothold-server` on free loopback ports, and the test's own players on it. If it is still running
/// at the end, it must stop cleanly: that is when a sanitizer has its say.
class ServerProcess : public Process {
 public:
  /// Returns once it is listening. When standard error is elsewhere, that is once its admin port answers.
  explicit ServerProcess(const Words& flags = {}, const Surroundings& surroundings = {});
  ~ServerProcess();

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] const std::string& admin() const { return admin_; }
  /// Status 0 when nothing answers.
  [[nodiscard]] HttpReply get(const std::string& path) const;
  [[nodiscard]] double metric(const std::string& name) const { return series(get("/metrics").body, name); }
  /// The log's lines about one kind of event, as an array. Throws if any line is not JSON.
  [[nodiscard]] nlohmann::json events(const std::string& kind) const;

  /// It gets no chance to tidy up.
  void kill();

  /// Returns once the player is in, or has been refused.
  Client& join(const std::string& room = {}, const std::string& token = {});
  void leave_all() { players_.clear(); }
  /// As `eventually`, while the players play.
  [[nodiscard]] bool play_until(const std::function<bool()>& condition);
  /// True once the server has sent the player some more snapshots.
  [[nodiscard]] bool keeps_serving(const Client& player);

 private:
  ServerProcess(const Words& flags, const Surroundings& surroundings, std::string address, std::string admin);

  std::string address_;
  std::string admin_;
  std::list<Client> players_;
  bool killed_ = false;
};

}  // namespace foothold::test
