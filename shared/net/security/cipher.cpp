#include "shared/net/security/cipher.hpp"

#include <sodium.h>

#include <cstring>

namespace foothold {
namespace {

constexpr std::size_t kCounterBytes = 4;
constexpr std::uint64_t kWindow = 64;

std::array<std::uint8_t, 12> nonce_bytes(std::uint64_t nonce) {
  std::array<std::uint8_t, 12> bytes{};
  std::memcpy(&bytes[4], &nonce, sizeof nonce);
  return bytes;
}

/// The top bit keeps the two channels' nonces apart.
std::uint64_t nonce_of(Channel channel, std::uint64_t counter) {
  return counter | static_cast<std::uint64_t>(channel) << 63;
}

}  // namespace

void aead_seal(const Key& key, std::uint64_t nonce, Bytes associated, Bytes plain, std::uint8_t* sealed) {
  crypto_aead_chacha20poly1305_ietf_encrypt(sealed, nullptr, plain.data(), plain.size(), associated.data(),
                                            associated.size(), nullptr, nonce_bytes(nonce).data(),
                                            key.data());
}

bool aead_open(const Key& key, std::uint64_t nonce, Bytes associated, Bytes sealed, std::uint8_t* plain) {
  return crypto_aead_chacha20poly1305_ietf_decrypt(plain, nullptr, nullptr, sealed.data(), sealed.size(),
                                                   associated.data(), associated.size(),
                                                   nonce_bytes(nonce).data(), key.data()) == 0;
}

std::uint64_t ReplayWindow::expand(std::uint32_t low_bits) const {
  const auto ahead = static_cast<std::int32_t>(low_bits - static_cast<std::uint32_t>(next_));
  const bool before_zero = ahead < 0 && next_ < std::uint64_t{1} << 31 && low_bits > next_;
  return before_zero ? low_bits : next_ + ahead;
}

bool ReplayWindow::is_fresh(std::uint64_t counter) const {
  if (counter >= next_) return true;
  const std::uint64_t age = next_ - 1 - counter;
  return age < kWindow && (seen_ >> age & 1) == 0;
}

void ReplayWindow::mark(std::uint64_t counter) {
  if (counter >= next_) {
    const std::uint64_t advance = counter + 1 - next_;
    seen_ = advance < kWindow ? seen_ << advance : 0;
    next_ = counter + 1;
  }
  seen_ |= std::uint64_t{1} << (next_ - 1 - counter);
}

Cipher::Cipher(const SessionKeys& keys, std::uint64_t first_counter)
    : keys_(keys),
      sent_{first_counter, first_counter},
      received_{ReplayWindow(first_counter), ReplayWindow(first_counter)} {}

void Cipher::seal(Channel channel, Bytes plain, Buffer& sealed) {
  const std::uint64_t counter = sent_[static_cast<std::size_t>(channel)]++;
  sealed.resize(plain.size() + kSealBytes);
  std::memcpy(sealed.data(), &counter, kCounterBytes);
  aead_seal(keys_.send, nonce_of(channel, counter), {}, plain, &sealed[kCounterBytes]);
}

Cipher::Outcome Cipher::open(Channel channel, Bytes sealed, Buffer& plain) {
  if (sealed.size() <= kSealBytes) return Outcome::forged;
  ReplayWindow& window = received_[static_cast<std::size_t>(channel)];
  std::uint32_t low_bits = 0;
  std::memcpy(&low_bits, sealed.data(), kCounterBytes);
  const std::uint64_t counter = window.expand(low_bits);
  if (!window.is_fresh(counter)) return Outcome::repeated;
  // The transport's own order is not authenticated.
  if (channel == Channel::reliable && !window.is_next(counter)) return Outcome::forged;

  plain.resize(sealed.size() - kSealBytes);
  if (!aead_open(keys_.receive, nonce_of(channel, counter), {}, sealed.subspan(kCounterBytes),
                 plain.data())) {
    return Outcome::forged;
  }
  window.mark(counter);
  return Outcome::genuine;
}

}  // namespace foothold
