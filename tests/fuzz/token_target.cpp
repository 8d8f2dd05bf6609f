// Connect tokens, as a client and a server read them, and key files.
#include <sodium.h>

#include "foothold/error.hpp"
#include "shared/net/security/key_file.hpp"
#include "shared/net/security/token.hpp"
#include "tests/fuzz/script.hpp"

namespace foothold::fuzz {
namespace {

enum class Form : std::uint8_t { token, sealed_part, claims, key_file, second_claims, count };

constexpr std::array<TokenKey, 2> kKeys{{{1}, {2}}};
constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;

/// No mutation gets past the seal, so the claims behind it are fuzzed by sealing them here.
Buffer sealed(Bytes claims, std::string_view prefix) {
  start_sodium();
  Buffer box(kNonceBytes + claims.size() + crypto_aead_xchacha20poly1305_ietf_ABYTES);
  const Buffer associated = as_buffer(prefix);
  crypto_aead_xchacha20poly1305_ietf_encrypt(&box[kNonceBytes], nullptr, claims.data(), claims.size(),
                                             associated.data(), associated.size(), nullptr, box.data(),
                                             kKeys[1].data());
  return box;
}

Buffer unsealed(Bytes box, std::string_view prefix) {
  Buffer claims(box.size() - kNonceBytes - crypto_aead_xchacha20poly1305_ietf_ABYTES);
  const Buffer associated = as_buffer(prefix);
  require(crypto_aead_xchacha20poly1305_ietf_decrypt(claims.data(), nullptr, nullptr, &box[kNonceBytes],
                                                     box.size() - kNonceBytes, associated.data(),
                                                     associated.size(), box.data(), kKeys[1].data()) == 0,
          "a token is sealed as documented");
  return claims;
}

bool opens(Bytes sealed_part) {
  const std::optional<OpenedToken> token = open_token(sealed_part, kKeys);
  if (!token) return false;
  const TokenClaims& claims = token->claims;
  const TokenClaims again =
      open_token(parse_token(issue_token(kKeys[0], claims)).sealed, kKeys).value().claims;
  require(again.player == claims.player && again.room == claims.room && again.server == claims.server &&
              again.expires == claims.expires && again.name == claims.name && again.data == claims.data &&
              again.watch_only == claims.watch_only && again.local_players == claims.local_players,
          "any claims that are read can be issued");
  return true;
}

bool reads_keys(std::string_view text) {
  const std::vector<TokenKey> keys = parse_keys(text, "keys");
  require(!keys.empty(), "a key file never makes a server open");
  require(parse_keys(key_text(keys.back()), "keys").front() == keys.back(), "a key can be written back");
  return true;
}

bool run(Bytes input) {
  Step step(input);
  try {
    switch (step.choose<Form>()) {
      case Form::token:
        return opens(parse_token(as_text(step.rest())).sealed);
      case Form::sealed_part:
        return opens(step.rest());
      case Form::claims:
        return opens(sealed(step.rest(), "fht1."));
      case Form::second_claims:
        return opens(sealed(step.rest(), "fht2."));
      default:
        return reads_keys(as_text(step.rest()));
    }
  } catch (const InputError& error) {
    const std::string secret = to_base64(kKeys[0], Base64::url_safe).substr(0, 12);
    require(std::string_view(error.what()).find(secret) == std::string_view::npos, "no error quotes a key");
    return false;
  }
}

Buffer in_utf16(std::string_view ascii) {
  Buffer bytes{0xFF, 0xFE};
  for (const char letter : ascii) bytes.insert(bytes.end(), {static_cast<std::uint8_t>(letter), 0});
  return bytes;
}

std::vector<Buffer> seeds() {
  const std::string file = "# New\r\n" + key_text(kKeys[0]) + "\r\n\r\n" + key_text(kKeys[1]) + " # Old\r\n";
  std::vector<Buffer> seeds{single_step(Form::key_file, as_buffer(file)),
                            single_step(Form::key_file, in_utf16(file))};
  const std::string longest(kMaxRoomNameBytes, 'x');
  for (const TokenClaims& claims :
       {TokenClaims{}, TokenClaims{PlayerId{7}, "cave", "eu"},
        TokenClaims{{}, longest, longest, std::chrono::system_clock::now()},
        TokenClaims{.name = longest, .data = Buffer(40, 7), .local_players = 3}}) {
    const std::string token = issue_token(kKeys[1], claims);
    seeds.push_back(single_step(Form::token, as_buffer(token)));
    seeds.push_back(single_step(Form::sealed_part, parse_token(token).sealed));
    seeds.push_back(single_step(token[3] == '1' ? Form::claims : Form::second_claims,
                                unsealed(parse_token(token).sealed, token.substr(0, 5))));
  }
  return seeds;
}

}  // namespace

Target token_target() { return {"token", run, seeds}; }

}  // namespace foothold::fuzz
