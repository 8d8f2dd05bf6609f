#include "server/web/stun.hpp"

#include <openssl/hmac.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>

#include "server/web/identity.hpp"

namespace foothold::web {
namespace {

constexpr std::size_t kStunHeaderBytes = 20;
constexpr std::size_t kAttributeHeaderBytes = 4;
constexpr std::size_t kAnswerBytes = 64;
constexpr std::array<std::uint8_t, 4> kMagicCookie{0x21, 0x12, 0xA4, 0x42};

constexpr std::size_t kBindingRequest = 0x0001;
constexpr std::size_t kBindingSuccess = 0x0101;
constexpr std::size_t kUsername = 0x0006;
constexpr std::size_t kMessageIntegrity = 0x0008;
constexpr std::size_t kXorMappedAddress = 0x0020;
constexpr std::size_t kFingerprint = 0x8028;

using Integrity = std::array<std::uint8_t, 20>;

std::size_t read_16(Bytes bytes, std::size_t at) { return std::size_t{bytes[at]} << 8 | bytes[at + 1]; }

void append_16(Buffer& bytes, std::size_t value) {
  bytes.push_back(static_cast<std::uint8_t>(value >> 8));
  bytes.push_back(static_cast<std::uint8_t>(value));
}

/// An attribute that signs a message covers a header whose length already counts that attribute.
void count_attribute(Buffer& message, std::size_t value_bytes) {
  const std::size_t length = message.size() - kStunHeaderBytes + kAttributeHeaderBytes + value_bytes;
  message[2] = static_cast<std::uint8_t>(length >> 8);
  message[3] = static_cast<std::uint8_t>(length);
}

Integrity integrity_of(Buffer& message) {
  Integrity digest{};
  count_attribute(message, digest.size());
  HMAC(EVP_sha1(), kIcePassword.data(), static_cast<int>(kIcePassword.size()), message.data(), message.size(),
       digest.data(), nullptr);
  return digest;
}

bool is_our_user(Bytes name) {
  return name.size() > kIceUser.size() && name[kIceUser.size()] == ':' &&
         std::equal(kIceUser.begin(), kIceUser.end(), name.begin());
}

bool has_our_credentials(Bytes request) {
  bool names_us = false;
  for (std::size_t at = kStunHeaderBytes; at + kAttributeHeaderBytes <= request.size();) {
    const std::size_t type = read_16(request, at);
    const std::size_t length = read_16(request, at + 2);
    if (length > request.size() - at - kAttributeHeaderBytes) return false;
    const Bytes value = request.subspan(at + kAttributeHeaderBytes, length);
    if (type == kUsername) names_us = is_our_user(value);
    if (type == kMessageIntegrity) {
      if (!names_us) return false;
      Buffer covered(request.data(), request.data() + at);
      const Integrity expected = integrity_of(covered);
      return std::equal(value.begin(), value.end(), expected.begin(), expected.end());
    }
    at += kAttributeHeaderBytes + (length + 3) / 4 * 4;
  }
  return false;
}

bool is_binding_request(Bytes datagram) {
  return datagram.size() >= kAnswerBytes && read_16(datagram, 0) == kBindingRequest &&
         read_16(datagram, 2) == datagram.size() - kStunHeaderBytes &&
         std::equal(kMagicCookie.begin(), kMagicCookie.end(), datagram.begin() + 4);
}

void append_mapped_address(Buffer& answer, Address address) {
  constexpr std::size_t kIpv4 = 1;
  append_16(answer, kXorMappedAddress);
  append_16(answer, 8);
  append_16(answer, kIpv4);
  append_16(answer, address.port ^ read_16(kMagicCookie, 0));
  const auto octets = std::bit_cast<std::array<std::uint8_t, 4>>(address.host);
  for (std::size_t i = 0; i < octets.size(); ++i) answer.push_back(octets[i] ^ kMagicCookie[i]);
}

void append_signatures(Buffer& answer) {
  const Integrity integrity = integrity_of(answer);
  append_16(answer, kMessageIntegrity);
  append_16(answer, integrity.size());
  answer.insert(answer.end(), integrity.begin(), integrity.end());

  count_attribute(answer, 4);
  const std::size_t fingerprint = crc32_z(0, answer.data(), answer.size()) ^ 0x5354'554E;
  append_16(answer, kFingerprint);
  append_16(answer, 4);
  append_16(answer, fingerprint >> 16);
  append_16(answer, fingerprint);
}

}  // namespace

std::optional<Buffer> answer_binding_request(Bytes datagram, Address from) {
  if (!is_binding_request(datagram) || !has_our_credentials(datagram)) return std::nullopt;
  Buffer answer;
  answer.reserve(kAnswerBytes);
  append_16(answer, kBindingSuccess);
  answer.insert(answer.end(), datagram.begin() + 2, datagram.begin() + kStunHeaderBytes);
  append_mapped_address(answer, from);
  append_signatures(answer);
  return answer;
}

}  // namespace foothold::web
