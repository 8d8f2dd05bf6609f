// Every page is chosen by the request line alone, so that is all that is read here. cpp-httplib's server
// would take headers and connections without limit, give each slow caller a thread, and share a port that is
// in use.
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <bit>
#include <charconv>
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

// SO_REUSEADDR lets a restarted server have its port back at once. Windows does that anyway, and takes the
// option as leave to share a port that is in use.
#ifdef _WIN32
constexpr bool kReuseAddress = false;
#else
constexpr bool kReuseAddress = true;
#endif

const char* reason_phrase(int status) {
  switch (status) {
    case 200:
      return "OK";
    case 400:
      return "Bad Request";
    case 404:
      return "Not Found";
    case 405:
      return "Method Not Allowed";
    case 431:
      return "Request Header Fields Too Large";
    case 500:
      return "Internal Server Error";
    case 503:
      return "Service Unavailable";
    default:
      return "";
  }
}

std::string response_head(const HttpReply& reply) {
  return "HTTP/1.1 " + std::to_string(reply.status) + " " + reason_phrase(reply.status) +
         "\r\nAllow: GET, HEAD\r\nConnection: close\r\nContent-Length: " + std::to_string(reply.body.size()) +
         "\r\nContent-Type: " + reply.content_type + "\r\nX-Content-Type-Options: nosniff\r\n\r\n";
}

/// Removes the first word from `line`, and returns it.
std::string_view take_word(std::string_view& line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(word.size());
  return word;
}

/// A request's target without its query, and with each %XX as the byte that it stands for.
std::string path_of(std::string_view target) {
  target = target.substr(0, target.find_first_of("?#"));
  std::string path;
  while (!target.empty()) {
    const char* const text = target.data();
    std::uint8_t byte = 0;
    const bool escaped =
        target.size() >= 3 && text[0] == '%' && std::from_chars(text + 1, text + 3, byte, 16).ptr == text + 3;
    path += escaped ? static_cast<char>(byte) : text[0];
    target.remove_prefix(escaped ? 3 : 1);
  }
  return path;
}

/// The whole response to a request that begins "METHOD TARGET HTTP/1.x" (RFC 9112, section 3).
std::string respond(std::string_view request, const HttpServer::Pages& pages) {
  std::string_view line = request.substr(0, request.find("\r\n"));
  const std::string_view method = take_word(line);
  const std::string_view target = take_word(line);
  const std::string_view version = take_word(line);
  if ((version != "HTTP/1.1" && version != "HTTP/1.0") || !take_word(line).empty())
    return response_head({400});

  HttpReply reply{405, "this port is read-only\n"};
  try {
    if (method == "GET" || method == "HEAD") reply = pages(path_of(target));
  } catch (const std::exception&) {
    reply = {500};
  }
  return method == "HEAD" ? response_head(reply) : response_head(reply) + reply.body;
}

/// One request and its answer. It lives while the socket is being waited on.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  explicit Exchange(tcp::socket socket) : socket_(std::move(socket)) {}

  void start(const HttpServer::Pages& pages) {
    deadline_.async_wait([weak = weak_from_this()](const std::error_code& /*error*/) {
      if (const auto self = weak.lock()) self->hang_up();
    });
    asio::async_read_until(socket_, asio::dynamic_buffer(text_, kMaxRequestBytes), "\r\n\r\n",
                           [self = shared_from_this(), &pages](const std::error_code& error, std::size_t) {
                             if (!error) self->reply(respond(self->text_, pages));
                             if (error == asio::error::not_found) self->reply(response_head({431}));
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
  Listener(Address address, Pages pages) : pages_(std::move(pages)), address_(address) {
    const asio::ip::address_v4 host(std::bit_cast<asio::ip::address_v4::bytes_type>(address.host));
    try {
      acceptor_ = tcp::acceptor(events_, {host, address.port}, kReuseAddress);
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
    exchange->start(pages_);
  }

  Pages pages_;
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
