#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "foothold/transport.hpp"
#include "shared/net/security/secrets.hpp"

namespace foothold {

/// Four bytes of counter before a message, and a 16-byte tag after it.
inline constexpr std::size_t kSealBytes = 20;

/// ChaCha20-Poly1305 (RFC 8439) with Noise's nonce layout. `sealed` is 16 bytes longer than `plain`.
void aead_seal(const Key& key, std::uint64_t nonce, Bytes associated, Bytes plain, std::uint8_t* sealed);
bool aead_open(const Key& key, std::uint64_t nonce, Bytes associated, Bytes sealed, std::uint8_t* plain);

/// Which of the last 64 counters have been seen, as in IPsec (RFC 4303).
class ReplayWindow {
 public:
  explicit ReplayWindow(std::uint64_t first = 0) : next_(first) {}

  /// The counter with these low bits that is nearest to the newest.
  [[nodiscard]] std::uint64_t expand(std::uint32_t low_bits) const;
  [[nodiscard]] bool is_fresh(std::uint64_t counter) const;
  [[nodiscard]] bool is_next(std::uint64_t counter) const { return counter == next_; }
  void mark(std::uint64_t counter);

 private:
  std::uint64_t next_;
  std::uint64_t seen_ = 0;  // Bit n stands for next_ - 1 - n.
};

struct SessionKeys {
  Key send;
  Key receive;
};

/// Encrypts one connection. Each channel counts for itself: with one window, a resent reliable message
/// could be refused as too old after the transport had acknowledged it.
class Cipher {
 public:
  enum class Outcome : std::uint8_t { genuine, repeated, forged };

  explicit Cipher(const SessionKeys& keys, std::uint64_t first_counter = 0);

  void seal(Channel channel, Bytes plain, Buffer& sealed);
  Outcome open(Channel channel, Bytes sealed, Buffer& plain);

 private:
  SessionKeys keys_;
  std::array<std::uint64_t, 2> sent_;
  std::array<ReplayWindow, 2> received_;
};

}  // namespace foothold
