#include "shared/net/security/token.hpp"

#include <sodium.h>

#include <algorithm>
#include <cstring>

#include "foothold/error.hpp"

namespace foothold {
namespace {

using Seconds = std::chrono::seconds;

// It carries the format's version, and is the seal's associated data.
constexpr std::string_view kTokenPrefix = "fht1.";
constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kTokenTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;
// The secret, the expiry, the player, and the lengths of two names.
constexpr std::size_t kMinClaimBytes = sizeof(Key) + 8 + 8 + 1 + 1;
constexpr std::size_t kMinSealedBytes = kNonceBytes + kMinClaimBytes + kTokenTagBytes;
constexpr std::size_t kMaxTokenNameBytes = 64;
constexpr std::size_t kMaxSealedBytes = kMinSealedBytes + 2 * kMaxTokenNameBytes;
// In the year 2242, within the system clock's range.
constexpr std::uint64_t kLatestExpiry = std::uint64_t{1} << 33;

const std::uint8_t* prefix_bytes() { return reinterpret_cast<const std::uint8_t*>(kTokenPrefix.data()); }

void append_number(Buffer& bytes, std::uint64_t number) {
  for (int shift = 0; shift < 64; shift += 8) bytes.push_back(static_cast<std::uint8_t>(number >> shift));
}

void append_name(Buffer& bytes, const char* what, const std::string& name) {
  if (name.size() > kMaxTokenNameBytes) throw InputError(what, "the name is longer than 64 bytes");
  bytes.push_back(static_cast<std::uint8_t>(name.size()));
  bytes.insert(bytes.end(), name.begin(), name.end());
}

template <class T>
T take(Bytes& bytes) {
  T value{};
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes = bytes.subspan(sizeof value);
  return value;
}

bool take_name(Bytes& bytes, std::string& name) {
  if (bytes.empty()) return false;
  const auto size = take<std::uint8_t>(bytes);
  if (size > kMaxTokenNameBytes || size > bytes.size()) return false;
  name.assign(bytes.begin(), bytes.begin() + size);
  bytes = bytes.subspan(size);
  return true;
}

std::optional<OpenedToken> read_claims(Bytes claims, Bytes sealed) {
  OpenedToken token;
  token.id = take<decltype(token.id)>(sealed);
  token.secret = take<Key>(claims);
  token.claims.expires += Seconds(std::min(take<std::uint64_t>(claims), kLatestExpiry));
  token.claims.player = take<PlayerId>(claims);
  if (!take_name(claims, token.claims.room) || !take_name(claims, token.claims.server) || !claims.empty()) {
    return std::nullopt;
  }
  return token;
}

}  // namespace

std::string issue_token(const TokenKey& key, const TokenClaims& claims) {
  const Key secret = random_key();
  const Seconds expires = std::chrono::ceil<Seconds>(claims.expires.time_since_epoch());
  Buffer plain(secret.begin(), secret.end());
  append_number(plain, static_cast<std::uint64_t>(std::max(expires, Seconds{}).count()));
  append_number(plain, static_cast<std::uint64_t>(claims.player));
  if (is_ai(claims.player))
    throw InputError("player", "the highest 2^32 ids are kept for the characters that a server drives");
  append_name(plain, "room", claims.room);
  append_name(plain, "server", claims.server);

  Buffer token(secret.begin(), secret.end());
  token.resize(secret.size() + kNonceBytes + plain.size() + kTokenTagBytes);
  const std::span<std::uint8_t> nonce(&token[secret.size()], kNonceBytes);
  fill_randomly(nonce);
  crypto_aead_xchacha20poly1305_ietf_encrypt(&token[secret.size() + kNonceBytes], nullptr, plain.data(),
                                             plain.size(), prefix_bytes(), kTokenPrefix.size(), nullptr,
                                             nonce.data(), key.data());
  return std::string(kTokenPrefix) + to_base64(token, Base64::url_safe);
}

ClientToken parse_token(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with(kTokenPrefix)) throw InputError("token", "a connect token starts with fht1.");
  const std::optional<Buffer> bytes = text.size() < 4 * kMaxSealedBytes
                                          ? from_base64(text.substr(kTokenPrefix.size()), Base64::url_safe)
                                          : std::nullopt;
  if (!bytes || bytes->size() < sizeof(Key) + kMinSealedBytes ||
      bytes->size() > sizeof(Key) + kMaxSealedBytes) {
    throw InputError("token", "the connect token is damaged or cut short");
  }
  Bytes rest = *bytes;
  const Key secret = take<Key>(rest);
  return {secret, {rest.begin(), rest.end()}};
}

std::optional<OpenedToken> open_token(Bytes sealed, std::span<const TokenKey> keys) {
  if (sealed.size() < kMinSealedBytes || sealed.size() > kMaxSealedBytes) return std::nullopt;
  start_sodium();
  const Bytes box = sealed.subspan(kNonceBytes);
  Buffer claims(box.size() - kTokenTagBytes);
  for (const TokenKey& key : keys) {
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(claims.data(), nullptr, nullptr, box.data(), box.size(),
                                                   prefix_bytes(), kTokenPrefix.size(), sealed.data(),
                                                   key.data()) == 0) {
      return read_claims(claims, sealed);
    }
  }
  return std::nullopt;
}

}  // namespace foothold
