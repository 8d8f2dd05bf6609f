#include "shared/net/security/token.hpp"

#include <sodium.h>

#include <algorithm>
#include <cstring>

#include "foothold/error.hpp"
#include "shared/support/join_checks.hpp"

namespace foothold {
namespace {

using Seconds = std::chrono::seconds;

// A prefix carries the format's version, and is the seal's associated data.
constexpr std::string_view kFirstPrefix = "fht1.";
constexpr std::string_view kSecondPrefix = "fht2.";
constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kTokenTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;
// The secret, the expiry, the player, and the lengths of two names.
constexpr std::size_t kMinClaimBytes = sizeof(Key) + 8 + 8 + 1 + 1;
constexpr std::size_t kMinSealedBytes = kNonceBytes + kMinClaimBytes + kTokenTagBytes;
constexpr std::size_t kMaxTokenNameBytes = 64;
constexpr std::size_t kMaxFirstSealedBytes = kMinSealedBytes + 2 * kMaxTokenNameBytes;
// Version 2 goes on with a player's name and its length, two bytes of rights, and data to the end.
constexpr std::size_t kMaxSealedBytes =
    kMaxFirstSealedBytes + 1 + kMaxPlayerNameBytes + 2 + kMaxJoinDataBytes;
// In the year 2242, within the system clock's range.
constexpr std::uint64_t kLatestExpiry = std::uint64_t{1} << 33;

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

/// False if they are all as version 1 takes them to be.
bool append_second_claims(Buffer& bytes, const TokenClaims& claims) {
  check_player_name(claims.name);
  check_join_data("data", claims.data);
  if (claims.local_players < 1 || claims.local_players > kMaxLocalPlayers)
    throw InputError("local_players", "it must be 1 to 8");
  if (claims.name.empty() && claims.data.empty() && !claims.watch_only && claims.local_players == 1)
    return false;
  append_name(bytes, "name", claims.name);
  bytes.push_back(claims.watch_only ? 1 : 0);
  bytes.push_back(static_cast<std::uint8_t>(claims.local_players));
  bytes.insert(bytes.end(), claims.data.begin(), claims.data.end());
  return true;
}

bool read_second_claims(Bytes bytes, TokenClaims& claims) {
  if (!take_name(bytes, claims.name) || bytes.size() < 2) return false;
  const auto watch_only = take<std::uint8_t>(bytes);
  claims.watch_only = watch_only != 0;
  claims.local_players = take<std::uint8_t>(bytes);
  claims.data.assign(bytes.begin(), bytes.end());
  return is_player_name(claims.name) && watch_only <= 1 && claims.local_players >= 1 &&
         claims.local_players <= kMaxLocalPlayers && claims.data.size() <= kMaxJoinDataBytes;
}

std::optional<OpenedToken> read_claims(Bytes claims, Bytes sealed, std::string_view prefix) {
  OpenedToken token;
  token.id = take<decltype(token.id)>(sealed);
  token.secret = take<Key>(claims);
  token.claims.expires += Seconds(std::min(take<std::uint64_t>(claims), kLatestExpiry));
  token.claims.player = take<PlayerId>(claims);
  const bool is_whole = take_name(claims, token.claims.room) && take_name(claims, token.claims.server) &&
                        (prefix == kFirstPrefix ? claims.empty() : read_second_claims(claims, token.claims));
  if (!is_whole) return std::nullopt;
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
  // So a backend may be upgraded before its servers.
  const std::string_view prefix = append_second_claims(plain, claims) ? kSecondPrefix : kFirstPrefix;

  Buffer token(secret.begin(), secret.end());
  token.resize(secret.size() + kNonceBytes + plain.size() + kTokenTagBytes);
  const std::span<std::uint8_t> nonce(&token[secret.size()], kNonceBytes);
  fill_randomly(nonce);
  crypto_aead_xchacha20poly1305_ietf_encrypt(&token[secret.size() + kNonceBytes], nullptr, plain.data(),
                                             plain.size(), bytes_of(prefix).data(), prefix.size(), nullptr,
                                             nonce.data(), key.data());
  return std::string(prefix) + to_base64(token, Base64::url_safe);
}

ClientToken parse_token(std::string_view text) {
  text = trimmed(text);
  if (!text.starts_with(kFirstPrefix) && !text.starts_with(kSecondPrefix))
    throw InputError("token", "a connect token starts with fht1. or fht2.");
  const std::optional<Buffer> bytes = text.size() < 4 * kMaxSealedBytes
                                          ? from_base64(text.substr(kFirstPrefix.size()), Base64::url_safe)
                                          : std::nullopt;
  if (!bytes || bytes->size() < sizeof(Key) + kMinSealedBytes ||
      bytes->size() >
          sizeof(Key) + (text.starts_with(kFirstPrefix) ? kMaxFirstSealedBytes : kMaxSealedBytes)) {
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
    for (const std::string_view prefix : {kFirstPrefix, kSecondPrefix}) {
      if (crypto_aead_xchacha20poly1305_ietf_decrypt(claims.data(), nullptr, nullptr, box.data(), box.size(),
                                                     bytes_of(prefix).data(), prefix.size(), sealed.data(),
                                                     key.data()) == 0) {
        return read_claims(claims, sealed, prefix);
      }
    }
  }
  return std::nullopt;
}

}  // namespace foothold
