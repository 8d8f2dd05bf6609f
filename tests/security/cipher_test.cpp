// The handshake and the sealing of messages.
#include "shared/net/security/cipher.hpp"

#include <gtest/gtest.h>

#include "shared/net/security/noise.hpp"
#include "shared/net/security/secure_transport.hpp"
#include "tests/security/bytes.hpp"

namespace foothold::test {
namespace {

using Outcome = Cipher::Outcome;

constexpr std::uint64_t kWrap = std::uint64_t{1} << 32;

NoiseHandshake end_with(std::uint8_t ephemeral, std::string_view token = "sealed", std::uint8_t secret = 0) {
  return {from_text("foothold 1 " + std::string(token)), counting_key(secret), counting_key(ephemeral)};
}

struct Handshaken {
  NoiseHandshake client = end_with(32);
  Buffer opening = client.open();
  NoiseHandshake::Answer answer = end_with(64).answer(opening).value();
  SessionKeys client_keys = client.conclude(answer.message).value();
};

Buffer seal(Cipher& cipher, Channel channel) {
  Buffer sealed;
  cipher.seal(channel, from_text("jump"), sealed);
  return sealed;
}

// The expected bytes come from dissononce 0.34.3, a Noise library in Python, given the same prologue,
// shared secret and ephemeral keys. Each message starts with its counter, which is not Noise's.
TEST(Noise, HandshakeMatchesAnIndependentImplementation) {
  const Handshaken done;
  EXPECT_EQ(hex(done.opening),
            "358072d6365880d1aeea329adf9121383851ed21a28e3b75e965d0d2cd166254"
            "2e4f6b1864b82ddf07d736ac82dc9c4b");
  EXPECT_EQ(hex(done.answer.message),
            "79a631eede1bf9c98f12032cdeadd0e7a079398fc786b88cc846ec89af85a51a"
            "a89b9f3126363027204bb620344bfcaa");
}

TEST(Noise, MessagesMatchAnIndependentImplementation) {
  const Handshaken done;
  Cipher client(done.client_keys);
  EXPECT_EQ(hex(seal(client, Channel::reliable)), "00000000c5c88ddffe68d248cd3bcba83322b746e39be039");
  EXPECT_EQ(hex(seal(client, Channel::reliable)), "01000000ef491780ba6ebf335dd51eeb6d7ea92263be6007");
  EXPECT_EQ(hex(seal(client, Channel::unreliable)), "000000002560c6887a4face3f220225738c6229c3542f708");
  Cipher server(done.answer.keys);
  EXPECT_EQ(hex(seal(server, Channel::reliable)), "00000000ef77e87cda9266d86d463fbe23062b3c5636252e");
  EXPECT_EQ(hex(seal(server, Channel::unreliable)), "000000008a69978659157fef024e6eab4f526f2bfab84825");
  Cipher wrapped(done.client_keys, kWrap);
  EXPECT_EQ(hex(seal(wrapped, Channel::reliable)), "00000000564cf2bf088f9d09c21cce3c5798291f66673a5b");
}

TEST(Noise, PrologueNamesTheVersionAndTheToken) {
  EXPECT_EQ(prologue_of(from_text("sealed")),
            from_text("foothold " + std::to_string(kProtocolVersion) + " sealed"));
}

TEST(Noise, AnotherSecretOrTokenFails) {
  const Buffer opening = end_with(32).open();
  EXPECT_FALSE(end_with(64, "sealed", 1).answer(opening));
  EXPECT_FALSE(end_with(64, "swapped").answer(opening));
}

TEST(Noise, AnyChangedByteFails) {
  const Handshaken done;
  for (std::size_t bit = 7; bit < done.opening.size() * 8; bit += 8) {
    EXPECT_FALSE(end_with(64).answer(with_bit_flipped(done.opening, bit))) << bit;
    NoiseHandshake client = end_with(32);
    client.open();
    EXPECT_FALSE(client.conclude(with_bit_flipped(done.answer.message, bit))) << bit;
  }
  EXPECT_FALSE(end_with(64).answer(Bytes(done.opening).first(47)));
  EXPECT_FALSE(end_with(64).answer({}));
}

class Sealing : public ::testing::Test {
 protected:
  void start_at(std::uint64_t counter) {
    sender_ = Cipher(done_.client_keys, counter);
    receiver_ = Cipher(done_.answer.keys, counter);
  }

  std::vector<Buffer> send(int count, Channel channel = Channel::unreliable) {
    std::vector<Buffer> messages(count);
    for (Buffer& message : messages) message = seal(sender_, channel);
    return messages;
  }

  Outcome open(Bytes sealed, Channel channel = Channel::unreliable) {
    Buffer plain;
    const Outcome outcome = receiver_.open(channel, sealed, plain);
    EXPECT_EQ(plain == from_text("jump"), outcome == Outcome::genuine);
    return outcome;
  }

  Handshaken done_;
  Cipher sender_{done_.client_keys};
  Cipher receiver_{done_.answer.keys};
};

TEST_F(Sealing, AnyChangedBitIsAForgeryThatSpoilsNothing) {
  const Buffer message = send(1)[0];
  for (std::size_t bit = 0; bit < message.size() * 8; ++bit)
    EXPECT_EQ(open(with_bit_flipped(message, bit)), Outcome::forged) << bit;
  for (std::size_t size = 0; size < message.size(); ++size)
    EXPECT_EQ(open(Bytes(message).first(size)), Outcome::forged) << size;
  EXPECT_EQ(open(message), Outcome::genuine);
}

TEST_F(Sealing, AMessageCannotBeReflectedOrMovedToTheOtherChannel) {
  EXPECT_EQ(open(send(1)[0], Channel::reliable), Outcome::forged);
  EXPECT_EQ(open(seal(receiver_, Channel::unreliable)), Outcome::forged);
}

TEST_F(Sealing, UnreliableMessagesOpenOnceEachInAnyOrder) {
  const std::vector<Buffer> messages = send(5);
  for (const int i : {3, 0, 4, 2, 1}) EXPECT_EQ(open(messages[i]), Outcome::genuine) << i;
  for (const Buffer& message : messages) EXPECT_EQ(open(message), Outcome::repeated);
}

TEST_F(Sealing, TheWindowIs64Messages) {
  const std::vector<Buffer> messages = send(200);
  EXPECT_EQ(open(messages[0]), Outcome::genuine);
  EXPECT_EQ(open(messages[199]), Outcome::genuine);
  EXPECT_EQ(open(messages[136]), Outcome::genuine);
  EXPECT_EQ(open(messages[135]), Outcome::repeated);
  EXPECT_EQ(open(messages[0]), Outcome::repeated);
}

TEST_F(Sealing, AResentReliableMessageIsNotTooOld) {
  const Buffer resent = send(1, Channel::reliable)[0];
  for (const Buffer& message : send(200)) ASSERT_EQ(open(message), Outcome::genuine);
  EXPECT_EQ(open(resent, Channel::reliable), Outcome::genuine);
  EXPECT_EQ(open(resent, Channel::reliable), Outcome::repeated);
}

// ENet's sequence numbers are not authenticated, so someone on the path could swap two pieces of a level.
TEST_F(Sealing, ReliableMessagesCannotBeReorderedOrLeftOut) {
  const std::vector<Buffer> messages = send(2, Channel::reliable);
  EXPECT_EQ(open(messages[1], Channel::reliable), Outcome::forged);
  for (const Buffer& message : messages) EXPECT_EQ(open(message, Channel::reliable), Outcome::genuine);
}

TEST_F(Sealing, TheCounterGoesOnPast32Bits) {
  const Buffer from_the_first_lap = send(1)[0];
  start_at(kWrap - 2);
  const std::vector<Buffer> messages = send(4);
  EXPECT_EQ(open(from_the_first_lap), Outcome::forged);
  for (const int i : {0, 3, 1, 2}) EXPECT_EQ(open(messages[i]), Outcome::genuine) << i;
  for (const Buffer& message : messages) EXPECT_EQ(open(message), Outcome::repeated);
  for (const Buffer& message : send(4, Channel::reliable))
    EXPECT_EQ(open(message, Channel::reliable), Outcome::genuine);
}

}  // namespace
}  // namespace foothold::test
