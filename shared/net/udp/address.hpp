#pragma once

#include <cstdint>
#include <string>

namespace foothold {

/// An IPv4 address and a port.
struct Address {
  std::uint32_t host = 0;  ///< In network order.
  std::uint16_t port = 0;

  [[nodiscard]] bool is_loopback() const;
  [[nodiscard]] std::string host_text() const;
  [[nodiscard]] std::string text() const { return host_text() + ":" + std::to_string(port); }
};

/// From "HOST:PORT".
/// Throws `InputError` when that is malformed, and `std::runtime_error` for an unknown host.
Address resolve(const std::string& text);

}  // namespace foothold
