#include <gmock/gmock.h>

#include "server/web/remark.hpp"
#include "server/web/stun.hpp"
#include "tests/web/stun_samples.hpp"
#include "tests/web/web_port.hpp"

namespace foothold::test {
namespace {

TEST(Stun, AnswersAConnectivityCheckAsAnotherImplementationDoes) {
  EXPECT_THAT(web::answer_binding_request(bytes_of(kBindingRequest), address_at(7)),
              testing::Optional(testing::ElementsAreArray(bytes_of(kBindingAnswer))));
}

TEST(Stun, IgnoresARequestThatIsCutShortOrChanged) {
  constexpr std::size_t kFingerprintBytes = 8;
  const Bytes whole = bytes_of(kBindingRequest);
  for (std::size_t length = 0; length < whole.size(); ++length)
    EXPECT_FALSE(web::answer_binding_request(whole.first(length), address_at(7))) << length;
  for (std::size_t at = 0; at < whole.size() - kFingerprintBytes; ++at) {
    Buffer changed(whole.begin(), whole.end());
    changed[at] ^= 0x40;
    EXPECT_FALSE(web::answer_binding_request(changed, address_at(7))) << at;
  }
}

TEST(Stun, DoesNotAnswerAnAnswer) {
  EXPECT_FALSE(web::answer_binding_request(bytes_of(kBindingAnswer), address_at(7)));
}

TEST(Remark, ReadsBothKindsAndNothingElse) {
  for (const std::string text : {"ack 0", "ack 18446744073709551615", "bye 1", "bye 255"})
    EXPECT_EQ(web::text_of(web::parse_remark(bytes_of(text)).value()), text);
  for (const char* text :
       {"", "ack", "ack ", "ack -1", "ack 1 ", "ack 18446744073709551616", "bye 0", "bye 256", "hi 1"})
    EXPECT_FALSE(web::parse_remark(bytes_of(text))) << text;
}

}  // namespace
}  // namespace foothold::test
