#include "shared/net/udp/address.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <stdexcept>

#include "foothold/error.hpp"
#include "shared/net/udp/enet_session.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

std::array<std::uint8_t, 4> octets(std::uint32_t host) {
  return std::bit_cast<std::array<std::uint8_t, 4>>(host);
}

}  // namespace

bool Address::is_loopback() const { return octets(host)[0] == 127; }

std::string Address::host_text() const {
  std::string text;
  for (const std::uint8_t octet : octets(host)) text += (text.empty() ? "" : ".") + std::to_string(octet);
  return text;
}

Address resolve(const std::string& text) {
  const std::size_t colon = text.find(':');
  if (colon != text.rfind(':'))
    throw InputError(in_quotes(text), "an address is HOST:PORT, and IPv6 is not supported");
  Address address;
  const char* end = text.data() + text.size();
  const std::from_chars_result port =
      std::from_chars(colon == std::string::npos ? end : &text[colon] + 1, end, address.port);
  if (colon == 0 || port.ec != std::errc{} || port.ptr != end) {
    throw InputError(in_quotes(text), "an address is HOST:PORT, with a port from 0 to 65535");
  }

  const std::string host = text.substr(0, colon);
  const EnetSession session;
  ENetAddress found{};
  if (enet_address_set_host_ip(&found, host.c_str()) != 0 &&
      enet_address_set_host(&found, host.c_str()) != 0) {
    throw std::runtime_error("the host " + in_quotes(host) + " is unreachable: its name has no IPv4 address");
  }
  address.host = found.host;
  return address;
}

}  // namespace foothold
