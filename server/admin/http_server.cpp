// Asio holds the sockets, and cpp-httplib reads and answers a request in memory. Its own listener would take
// headers and connections without limit, give each slow caller a thread, and share a port that is in use.
#include <httplib.h>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <deque>
#include <thread>

#include "server/admin/http.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;
using asio::ip::tcp;

constexpr std::size_t kMaxRequestBytes = std::size_t{8} << 10;
constexpr std::size_t kMaxConnections = 32;
constexpr Time kExchangeTime = 5s;
constexpr Time kAcceptRetryTime = 100ms;
constexpr std::string_view kTooLarge =
    "HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

struct MemoryStream final : httplib::Stream {
  [[nodiscard]] bool is_readable() const override { return true; }
  [[nodiscard]] bool is_writable() const override { return true; }
  ssize_t read(char* data, std::size_t size) override {
    const std::size_t copied = input.copy(data, size);
    input.remove_prefix(copied);
    return static_cast<ssize_t>(copied);
  }
  ssize_t write(const char* data, std::size_t size) override {
    output.append(data, size);
    return static_cast<ssize_t>(size);
  }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  [[nodiscard]] socket_t socket() const override { return 0; }

  std::string_view input;
  std::string output;
};

class Responder final : httplib::Server {
 public:
  explicit Responder(HttpServer::Pages pages) {
    set_default_headers({{"X-Content-Type-Options", "nosniff"}, {"Allow", "GET, HEAD"}});
    set_pre_routing_handler(
        [pages = std::move(pages)](const httplib::Request& request, httplib::Response& response) {
          const bool reads = request.method == "GET" || request.method == "HEAD";
          const HttpReply reply = reads ? pages(request.path) : HttpReply{405, "this port is read-only\n"};
          response.status = reply.status;
          response.set_content(reply.body, reply.content_type);
          return HandlerResponse::Handled;
        });
  }

  /// No page needs a header, and some (ranges, compression) would let a small request ask for much work.
  std::string answer(const std::string& request) {
    const std::string without_headers = request.substr(0, request.find("\r\n")) + "\r\n\r\n";
    MemoryStream stream;
    stream.input = without_headers;
    bool closed = false;
    process_request(stream, true, closed, nullptr);
    return std::move(stream.output);
  }
};

/// One request and its answer. It lives while the socket is being waited on.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  explicit Exchange(tcp::socket socket) : socket_(std::move(socket)) {}

  void start(Responder& responder) {
    deadline_.async_wait([weak = weak_from_this()](const std::error_code& /*error*/) {
      if (const auto self = weak.lock()) self->hang_up();
    });
    asio::async_read_until(
        socket_, asio::dynamic_buffer(text_, kMaxRequestBytes), "\r\n\r\n",
        [self = shared_from_this(), &responder](const std::error_code& error, std::size_t) {
          if (!error) self->reply(responder.answer(self->text_));
          if (error == asio::error::not_found) self->reply(std::string(kTooLarge));
        });
  }

  void hang_up() {
    std::error_code ignored;
    socket_.close(ignored);
  }

 private:
  void reply(std::string text) {
    text_ = std::move(text);
    asio::async_write(socket_, asio::buffer(text_),
                      [self = shared_from_this()](const std::error_code&, std::size_t) {});
  }

  tcp::socket socket_;
  asio::steady_timer deadline_{socket_.get_executor(), kExchangeTime};
  std::string text_;
};

}  // namespace

class HttpServer::Listener {
 public:
  Listener(Address address, Pages pages) : responder_(std::move(pages)), address_(address) {
    try {
      acceptor_ = tcp::acceptor(events_, {asio::ip::address_v4(ntohl(address.host)), address.port});
    } catch (const std::system_error& error) {
      throw std::system_error(error.code(), "cannot serve HTTP on " + address.text());
    }
    address_.port = acceptor_.local_endpoint().port();
    accept();
    thread_ = std::thread([this] { events_.run(); });
  }

  ~Listener() {
    events_.stop();
    thread_.join();
  }

  [[nodiscard]] Address address() const { return address_; }

 private:
  void accept() {
    acceptor_.async_accept([this](const std::error_code& error, tcp::socket socket) {
      if (!error) admit(std::move(socket));
      // Out of file descriptors, accepting again at once would spin.
      pause_.expires_after(error ? kAcceptRetryTime : Time{});
      pause_.async_wait([this](const std::error_code&) { accept(); });
    });
  }

  /// The oldest makes way, so that idle connections cannot keep a health check out.
  void admit(tcp::socket socket) {
    std::erase_if(exchanges_, [](const std::weak_ptr<Exchange>& exchange) { return exchange.expired(); });
    if (exchanges_.size() == kMaxConnections) {
      exchanges_.front().lock()->hang_up();
      exchanges_.pop_front();
    }
    const auto exchange = std::make_shared<Exchange>(std::move(socket));
    exchanges_.push_back(exchange);
    exchange->start(responder_);
  }

  Responder responder_;
  Address address_;
  asio::io_context events_{1};
  tcp::acceptor acceptor_{events_};
  asio::steady_timer pause_{events_};
  std::deque<std::weak_ptr<Exchange>> exchanges_;
  std::thread thread_;
};

HttpServer::HttpServer(Address address, Pages pages)
    : listener_(std::make_unique<Listener>(address, std::move(pages))) {}
HttpServer::~HttpServer() = default;

Address HttpServer::address() const { return listener_->address(); }

}  // namespace foothold
