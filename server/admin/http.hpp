// As much HTTP as the admin port and Agones need.
// It keeps cpp-httplib, which is slow to compile, in one file.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "foothold/network.hpp"
#include "shared/net/udp/address.hpp"

namespace foothold {

struct HttpReply {
  int status = 0;
  std::string body{};
  std::string content_type = "text/plain; charset=utf-8";
};

/// Answers GET and HEAD from one thread of its own. Requests are bounded in size, time and number.
class HttpServer {
 public:
  using Pages = std::function<HttpReply(std::string_view path)>;

  /// Throws `std::runtime_error` when the address cannot be bound.
  HttpServer(Address address, Pages pages);
  /// It waits for no caller.
  ~HttpServer();

  /// With the port that the system chose, if 0 was asked for.
  [[nodiscard]] Address address() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

/// Makes one request at a time, each on a new connection.
class HttpClient {
 public:
  /// A request fails after `patience` without a byte.
  HttpClient(Address server, Time patience);
  ~HttpClient();

  /// Empty when no whole answer came, or one of over 4 MiB.
  std::optional<HttpReply> send(const std::string& method, const std::string& path, std::string json = {});
  /// Gives `take` the body of a GET as it comes, until it ends or `take` returns false.
  void stream(const std::string& path, const std::function<bool(std::string_view)>& take);
  /// Fails the request that another thread is making now, if any.
  void interrupt();

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace foothold
