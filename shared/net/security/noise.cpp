// The names follow section 5 of the Noise Protocol Framework, revision 34.
#include "shared/net/security/noise.hpp"

#include <sodium.h>

#include <initializer_list>
#include <utility>

namespace foothold {
namespace {

constexpr std::string_view kProtocolName = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
constexpr std::size_t kPublicKeyBytes = 32;
constexpr std::size_t kTagBytes = 16;

Key hmac(const Key& key, std::initializer_list<Bytes> parts) {
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, key.data(), key.size());
  for (const Bytes part : parts) {
    if (!part.empty()) crypto_auth_hmacsha256_update(&state, part.data(), part.size());
  }
  Key result{};
  crypto_auth_hmacsha256_final(&state, result.data());
  return result;
}

template <std::size_t kOutputs>
std::array<Key, kOutputs> hkdf(const Key& chaining_key, Bytes material) {
  const Key extracted = hmac(chaining_key, {material});
  std::array<Key, kOutputs> outputs{};
  for (std::size_t i = 0; i < kOutputs; ++i) {
    const std::array number{static_cast<std::uint8_t>(i + 1)};
    outputs[i] = hmac(extracted, {i == 0 ? Bytes{} : Bytes{outputs[i - 1]}, number});
  }
  return outputs;
}

}  // namespace

NoiseHandshake::NoiseHandshake(Bytes prologue, const Key& shared_secret, const Key& ephemeral)
    : ephemeral_(ephemeral) {
  start_sodium();
  crypto_hash_sha256(hash_.data(), reinterpret_cast<const std::uint8_t*>(kProtocolName.data()),
                     kProtocolName.size());
  chaining_key_ = hash_;
  mix_hash(prologue);

  const std::array<Key, 3> outputs = hkdf<3>(chaining_key_, shared_secret);
  chaining_key_ = outputs[0];
  mix_hash(outputs[1]);
  key_ = outputs[2];
}

Buffer NoiseHandshake::open() {
  Buffer message = own_public_key();
  append_tag(message);
  return message;
}

std::optional<NoiseHandshake::Answer> NoiseHandshake::answer(Bytes opening) {
  if (opening.size() != kPublicKeyBytes + kTagBytes) return std::nullopt;
  mix_public_key(opening.first(kPublicKeyBytes));
  if (!check_tag(opening)) return std::nullopt;

  Buffer message = own_public_key();
  if (!mix_shared_point(opening.first(kPublicKeyBytes))) return std::nullopt;
  append_tag(message);
  const SessionKeys initiators = split();
  return Answer{std::move(message), {initiators.receive, initiators.send}};
}

std::optional<SessionKeys> NoiseHandshake::conclude(Bytes answer) {
  if (answer.size() != kPublicKeyBytes + kTagBytes) return std::nullopt;
  mix_public_key(answer.first(kPublicKeyBytes));
  if (!mix_shared_point(answer.first(kPublicKeyBytes)) || !check_tag(answer)) return std::nullopt;
  return split();
}

void NoiseHandshake::mix_hash(Bytes data) {
  Buffer joined(hash_.begin(), hash_.end());
  joined.insert(joined.end(), data.begin(), data.end());
  crypto_hash_sha256(hash_.data(), joined.data(), joined.size());
}

void NoiseHandshake::mix_key(Bytes material) {
  const std::array<Key, 2> outputs = hkdf<2>(chaining_key_, material);
  chaining_key_ = outputs[0];
  key_ = outputs[1];
}

void NoiseHandshake::mix_public_key(Bytes key) {
  mix_hash(key);
  mix_key(key);
}

bool NoiseHandshake::mix_shared_point(Bytes their_key) {
  Key point{};
  const bool valid = crypto_scalarmult(point.data(), ephemeral_.data(), their_key.data()) == 0;
  mix_key(point);
  sodium_memzero(ephemeral_.data(), ephemeral_.size());
  return valid;
}

Buffer NoiseHandshake::own_public_key() {
  Buffer key(kPublicKeyBytes);
#ifdef __EMSCRIPTEN__
  // The same result, without 30 kB of tables for each player to download.
  constexpr Key kBasePoint{9};
  [[maybe_unused]] const int never_fails =
      crypto_scalarmult(key.data(), ephemeral_.data(), kBasePoint.data());
#else
  crypto_scalarmult_base(key.data(), ephemeral_.data());
#endif
  mix_public_key(key);
  return key;
}

// The key has always just changed, so the nonce is zero.
void NoiseHandshake::append_tag(Buffer& message) {
  message.resize(kPublicKeyBytes + kTagBytes);
  aead_seal(key_, 0, hash_, {}, &message[kPublicKeyBytes]);
  mix_hash(Bytes(message).last(kTagBytes));
}

bool NoiseHandshake::check_tag(Bytes message) {
  std::uint8_t no_payload = 0;
  if (!aead_open(key_, 0, hash_, message.last(kTagBytes), &no_payload)) return false;
  mix_hash(message.last(kTagBytes));
  return true;
}

SessionKeys NoiseHandshake::split() const {
  const std::array<Key, 2> outputs = hkdf<2>(chaining_key_, {});
  return {outputs[0], outputs[1]};
}

}  // namespace foothold
