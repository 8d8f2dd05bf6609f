#include "shared/net/security/handshake.hpp"

#include <control_generated.h>

#include "shared/net/wire/flat.hpp"

namespace foothold {

Buffer encode(const Handshake& handshake) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const auto noise = add_bytes(builder, handshake.noise);
    return wire::CreateHandshake(builder, handshake.version, noise, add_bytes(builder, handshake.token));
  });
}

std::optional<Handshake> decode_handshake(Bytes message) {
  const Verified<wire::Handshake> received(message);
  if (!received) return std::nullopt;
  return Handshake{received->version(), copy_of(received->noise()), copy_of(received->token())};
}

}  // namespace foothold
