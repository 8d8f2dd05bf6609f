#include "tests/end_to_end/sockets.hpp"

#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace foothold::test {
namespace {

void check(int result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
}

sockaddr_in native(const std::string& text) {
  const Address address = resolve(text);
  return {AF_INET, htons(address.port), {address.host}, {}};
}

}  // namespace

Socket::Socket(int type) : descriptor_(socket(AF_INET, type, 0)) {
  const sockaddr_in any_port = native("127.0.0.1:0");
  check(bind(descriptor_, reinterpret_cast<const sockaddr*>(&any_port), sizeof any_port), "bind");
}

Socket::~Socket() { close(descriptor_); }

Address Socket::address() const {
  sockaddr_in bound{};
  socklen_t size = sizeof bound;
  check(getsockname(descriptor_, reinterpret_cast<sockaddr*>(&bound), &size), "getsockname");
  return {bound.sin_addr.s_addr, ntohs(bound.sin_port)};
}

void Socket::listen() const { check(::listen(descriptor_, SOMAXCONN), "listen"); }

void Socket::connect(const std::string& address) const {
  const sockaddr_in remote = native(address);
  check(::connect(descriptor_, reinterpret_cast<const sockaddr*>(&remote), sizeof remote), "connect");
}

void Socket::send(std::string_view bytes) const {
  check(static_cast<int>(::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL)), "send");
}

std::string Socket::receive_all() const {
  std::string text;
  std::array<char, 4'096> piece{};
  for (ssize_t size = 0; (size = recv(descriptor_, piece.data(), piece.size(), 0)) > 0;) {
    text.append(piece.data(), size);
  }
  return text;
}

}  // namespace foothold::test
