#pragma once

#include <optional>

#include "shared/net/security/cipher.hpp"

namespace foothold {

/// The handshake Noise_NNpsk0_25519_ChaChaPoly_SHA256, with empty payloads:
///   -> psk, e
///   <- e, ee
/// A client calls `open` and then `conclude`; a server calls `answer`. After a failure it is spent.
class NoiseHandshake {
 public:
  struct Answer {
    Buffer message;
    SessionKeys keys;
  };

  /// `ephemeral` is this end's fresh private key.
  NoiseHandshake(Bytes prologue, const Key& shared_secret, const Key& ephemeral);

  Buffer open();
  std::optional<Answer> answer(Bytes opening);
  std::optional<SessionKeys> conclude(Bytes answer);

 private:
  void mix_hash(Bytes data);
  void mix_key(Bytes material);
  void mix_public_key(Bytes key);
  bool mix_shared_point(Bytes their_key);
  Buffer own_public_key();
  void append_tag(Buffer& message);
  bool check_tag(Bytes message);
  [[nodiscard]] SessionKeys split() const;

  Key ephemeral_;
  Key hash_{};
  Key chaining_key_{};
  Key key_{};
};

}  // namespace foothold
