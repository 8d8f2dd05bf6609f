// What a browser must know of a server before it connects. It is the same for every server, so a page needs
// only an address, and no signalling. None of it is secret or vouches for anyone: as on the UDP port, that is
// the job of the handshake and the tokens above. bindings/web/src/answer.ts has the other half.
#pragma once

#include <string_view>

namespace foothold::web {

inline constexpr std::string_view kIceUser = "foothold";
inline constexpr std::string_view kIcePassword = "footholdisopentobrowsers";

/// The 32 bytes of a P-256 scalar.
inline constexpr std::string_view kCertificateKey = "This key is public, on purpose. ";
/// A browser checks only its SHA-256 fingerprint, so it must never change.
inline constexpr std::string_view kCertificate = R"(-----BEGIN CERTIFICATE-----
MIIBDzCBtgIBATAKBggqhkjOPQQDAjATMREwDwYDVQQDDAhmb290aG9sZDAgFw0y
NjEyMzEwMDA5MjNaGA8yMTI2MTIwNzAwMDkyM1owEzERMA8GA1UEAwwIZm9vdGhv
bGQwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAASZN50a/2iMkZknxUxPFfs4dbKJ
wE3gkuWkyDtrSjZ26TgOqN+TpC4rAXr9ZtJnToagCBxtMM7c4w5JLHjiFtmDMAoG
CCqGSM49BAMCA0gAMEUCIQCDHAFpZ9zVlcxc4kSF8EvBIX694C9zgWGVLd4CG2aY
nwIgfnK/nd95JM5SMRua2V7vMGdtuxrsIi7coSxNhxliCpA=
-----END CERTIFICATE-----
)";

}  // namespace foothold::web
