// The formats of tokens and key files.
#include "shared/net/security/token.hpp"

#include "shared/content/documents/text_file.hpp"
#include "shared/net/security/key_file.hpp"
#include "tests/formats/refusal.hpp"
#include "tests/security/bytes.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using ::testing::Not;
using WallTime = std::chrono::system_clock::time_point;

const std::vector<TokenKey> kKeys{counting_key(224), counting_key(0)};

std::optional<OpenedToken> open_text(const std::string& token, const std::vector<TokenKey>& keys = kKeys) {
  return open_token(parse_token(token).sealed, keys);
}

std::string key_refusal(const std::string& text) {
  return refusal([&] { parse_keys(text, "keys"); });
}

// A Python script made the samples from the documented format, with OpenSSL's ChaCha20-Poly1305.
TEST(Token, AVersion1TokenFromAnotherImplementationOpens) {
  const std::string text = formats::read_file(security_sample("token_v1.txt"), 1'000);
  const std::optional<OpenedToken> token = open_text(text, load_keys(security_sample("keys_v1.txt")));
  ASSERT_TRUE(token);
  EXPECT_EQ(token->claims.player, PlayerId{0x0102'0304'0506'0708});
  EXPECT_EQ(token->claims.room, "cave");
  EXPECT_EQ(token->claims.server, "eu-1");
  EXPECT_EQ(token->claims.expires, WallTime(2'000'000'000s));
  EXPECT_EQ(token->secret, counting_key(32));
  EXPECT_EQ(parse_token(text).secret, counting_key(32));
}

TEST(Token, AVersion2TokenFromAnotherImplementationOpens) {
  const std::optional<OpenedToken> token =
      open_text(formats::read_file(security_sample("token_v2.txt"), 1'000));
  ASSERT_TRUE(token);
  EXPECT_EQ(token->claims.server, "eu-1");
  EXPECT_EQ(token->claims.name, "Zoë");
  EXPECT_FALSE(token->claims.watch_only);
  EXPECT_EQ(token->claims.local_players, 2);
  EXPECT_EQ(token->claims.data, (Buffer{'r', 'e', 'd'}));
}

TEST(Token, TheLargestClaimsSurvive) {
  const TokenClaims claims{PlayerId{0xFFFF'FFFE'FFFF'FFFF}, std::string(64, 'r'), std::string(64, 's'),
                           WallTime(100s + 1ms)};
  const TokenClaims read = open_text(issue_token(kKeys[0], claims)).value().claims;
  EXPECT_EQ(read.player, claims.player);
  EXPECT_EQ(read.room, claims.room);
  EXPECT_EQ(read.server, claims.server);
  EXPECT_EQ(read.expires, WallTime(101s));
  EXPECT_THROW(issue_token(kKeys[0], {PlayerId{0xFFFF'FFFF'0000'0000}}), InputError)
      << "an id that is kept for AI";
}

TEST(Token, ExpiriesOutOfRangeAreClamped) {
  const auto read = [](WallTime expires) {
    return open_text(issue_token(kKeys[0], {.expires = expires})).value().claims.expires;
  };
  EXPECT_EQ(read(WallTime::max()), WallTime(8'589'934'592s));
  EXPECT_EQ(read(WallTime(-5s)), WallTime());
}

TEST(Token, LongNamesAreRefused) {
  const std::string name(65, 'x');
  EXPECT_THAT(refusal([&] { issue_token(kKeys[0], {.room = name}); }), StartsWith("room: "));
  EXPECT_THAT(refusal([&] { issue_token(kKeys[0], {.server = name}); }), StartsWith("server: "));
}

TEST(Token, TwoWithTheSameClaimsShareNoSecretOrId) {
  const OpenedToken first = open_text(issue_token(kKeys[0], {})).value();
  const OpenedToken second = open_text(issue_token(kKeys[0], {})).value();
  EXPECT_NE(first.secret, second.secret);
  EXPECT_NE(first.id, second.id);
}

TEST(Token, OnlyItsKeyOpensIt) {
  const std::string token = issue_token(kKeys[1], {});
  EXPECT_TRUE(open_text(token));
  EXPECT_FALSE(open_text(token, {kKeys[0]}));
  EXPECT_FALSE(open_text(token, {}));
}

TEST(Token, AnyChangedBitOrCutIsRefused) {
  const Buffer sealed = parse_token(issue_token(kKeys[0], {.room = "cave"})).sealed;
  for (std::size_t bit = 0; bit < sealed.size() * 8; ++bit)
    EXPECT_FALSE(open_token(with_bit_flipped(sealed, bit), kKeys)) << bit;
  for (std::size_t size = 0; size < sealed.size(); ++size)
    EXPECT_FALSE(open_token(Bytes(sealed).first(size), kKeys)) << size;
}

TEST(Token, DamagedTextIsRefusedWithoutBeingQuoted) {
  const std::string token = issue_token(kKeys[0], {});
  EXPECT_TRUE(open_text(" " + token + "=\r\n"));
  for (const std::string& text :
       {token.substr(5), "fht3." + token.substr(5), token.substr(0, 60), token + "!",
        token + repeated("AAAA", 50), std::string(token).replace(40, 2, "é")}) {
    const std::string message = refusal([&] { parse_token(text); });
    EXPECT_THAT(message, StartsWith("token: ")) << text;
    EXPECT_THAT(message, Not(HasSubstr(token.substr(5, 8))));
  }
}

TEST(KeyFile, TheVersion1SampleLoadsInOrder) {
  EXPECT_EQ(load_keys(security_sample("keys_v1.txt")), kKeys);
  EXPECT_EQ(key_text(kKeys[1]), "fhk1.AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8");
}

TEST(KeyFile, ReadsWhatEditorsSave) {
  const std::string first = key_text(kKeys[0]);
  const std::string second = key_text(kKeys[1]);
  const std::string plain = first + "\n" + second;
  std::string utf16 = "\xFF\xFE";
  for (const char letter : plain) utf16 += {letter, '\0'};
  const std::vector<std::string> texts{plain, "\xEF\xBB\xBF" + first + "\r\n" + second + "\r\n",
                                       first + "\r" + second, utf16,
                                       "# é\n\n\t" + first + "=# New\n  " + second + " \n\n# End"};
  for (const std::string& text : texts) EXPECT_EQ(parse_keys(text, "keys"), kKeys) << text;
}

TEST(KeyFile, ABadLineIsNamedButNotQuoted) {
  const std::string key = key_text(kKeys[0]);
  const std::string good_lines = repeated(key + "\r\n", 2);
  for (const std::string& line : {key.substr(0, 47), key + "AAAA", key.substr(5), key + " old"}) {
    const std::string message = key_refusal(good_lines + line);
    EXPECT_THAT(message, StartsWith("keys: line 3: this is not a key"));
    EXPECT_THAT(message, Not(HasSubstr(key.substr(5, 8))));
  }
}

TEST(KeyFile, ANewerVersionIsSaidToBeOne) {
  EXPECT_THAT(key_refusal(key_text(kKeys[0]).replace(3, 1, "2")), HasSubstr("newer version"));
}

// libsodium 1.0.18 reads every byte above 127 as a digit.
TEST(KeyFile, AnAccentIsNoDigit) {
  EXPECT_THAT(key_refusal(key_text(kKeys[0]).replace(20, 2, "é")), HasSubstr("this is not a key"));
}

TEST(KeyFile, WithoutKeysItIsAnErrorAndNotAnOpenServer) {
  EXPECT_THAT(key_refusal(""), HasSubstr("holds no key"));
  EXPECT_THAT(key_refusal("# " + key_text(kKeys[0])), HasSubstr("holds no key"));
}

TEST(KeyFile, HoldsAtMost16Keys) {
  const std::string line = key_text(kKeys[0]) + "\n";
  EXPECT_EQ(parse_keys(repeated(line, 16), "keys").size(), 16U);
  EXPECT_THAT(key_refusal(repeated(line, 17)), HasSubstr("line 17"));
}

}  // namespace
}  // namespace foothold::test
