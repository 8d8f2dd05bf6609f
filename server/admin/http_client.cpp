#include <httplib.h>

#include "server/admin/http.hpp"

namespace foothold {
namespace {

constexpr std::size_t kMaxBodyBytes = std::size_t{4} << 20;
// Connecting cannot be interrupted, and those whom we call are on this machine.
constexpr Time kConnectTime = std::chrono::milliseconds(500);

httplib::Request request_for(const std::string& method, const std::string& path,
                             const std::function<bool(std::string_view)>& take) {
  httplib::Request request;
  request.method = method;
  request.path = path;
  request.content_receiver = [take](const char* data, std::size_t size, std::uint64_t, std::uint64_t) {
    return take({data, size});
  };
  return request;
}

}  // namespace

struct HttpClient::Connection : httplib::Client {
  using Client::Client;
};

HttpClient::HttpClient(Address server, Time patience)
    : connection_(std::make_unique<Connection>(server.host_text(), server.port)) {
  connection_->set_connection_timeout(kConnectTime);
  connection_->set_read_timeout(patience);
  connection_->set_write_timeout(patience);
}

HttpClient::~HttpClient() = default;

std::optional<HttpReply> HttpClient::send(const std::string& method, const std::string& path,
                                          std::string json) {
  std::string body;
  httplib::Request request = request_for(
      method, path, [&](std::string_view piece) { return body.append(piece).size() <= kMaxBodyBytes; });
  if (!json.empty()) request.set_header("Content-Type", "application/json");
  request.body = std::move(json);
  const httplib::Result result = connection_->send(request);
  if (!result) return std::nullopt;
  return HttpReply{result->status, std::move(body), result->get_header_value("Content-Type")};
}

void HttpClient::stream(const std::string& path, const std::function<bool(std::string_view)>& take) {
  connection_->send(request_for("GET", path, take));
}

void HttpClient::interrupt() { connection_->stop(); }

}  // namespace foothold
