#include "server/web/listen.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <bit>
#include <system_error>

#include "server/web/web_transport.hpp"
#include "shared/net/udp/port_sizes.hpp"

namespace foothold::web {
namespace {

using asio::ip::udp;
using Octets = asio::ip::address_v4::bytes_type;

udp::endpoint endpoint_of(Address address) {
  return {asio::ip::address_v4(std::bit_cast<Octets>(address.host)), address.port};
}

class UdpSocket final : public DatagramSocket {
 public:
  explicit UdpSocket(Address address) : socket_(context_, udp::v4()) {
    std::error_code error;
    socket_.bind(endpoint_of(address), error);
    if (error) throw std::system_error(error, "cannot listen for browsers on " + address.text());
    socket_.non_blocking(true);
    // A system that refuses keeps its own sizes.
    socket_.set_option(udp::socket::receive_buffer_size(kPortBufferBytes), error);
    socket_.set_option(udp::socket::send_buffer_size(kPortBufferBytes), error);
  }

  [[nodiscard]] std::uint16_t port() const { return socket_.local_endpoint().port(); }

  std::optional<Datagram> receive() override {
    udp::endpoint from;
    std::error_code error;
    const std::size_t length = socket_.receive_from(asio::buffer(buffer_), from, 0, error);
    if (error) return std::nullopt;
    const auto host = std::bit_cast<std::uint32_t>(from.address().to_v4().to_bytes());
    return Datagram{{host, from.port()}, {buffer_.data(), length}};
  }

  void send(Address to, Bytes datagram) override {
    std::error_code lost;
    socket_.send_to(asio::buffer(datagram.data(), datagram.size()), endpoint_of(to), 0, lost);
  }

 private:
  asio::io_context context_{1};
  udp::socket socket_;
  std::array<std::uint8_t, kLongestDatagram + 1> buffer_{};  // One more, to tell those that are too long.
};

}  // namespace

UdpListener listen(Address address, int max_connections, const std::shared_ptr<AddressLimit>& address_limit) {
  auto socket = std::make_unique<UdpSocket>(address);
  UdpListener listener;
  listener.port = socket->port();
  listener.transport = web_transport(std::move(socket), max_connections, address_limit);
  return listener;
}

}  // namespace foothold::web
