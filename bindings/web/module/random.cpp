// libsodium's random bytes come from the browser.
#include <sodium.h>

#include "bindings/web/module/page.hpp"

namespace {

std::uint32_t random_word() {
  std::uint32_t word = 0;
  page_random(&word, sizeof word);
  return word;
}

randombytes_implementation browser_randomness{
    [] { return "browser"; }, random_word, nullptr, nullptr, page_random, nullptr};

[[maybe_unused]] const int kRandomnessIsSet = randombytes_set_implementation(&browser_randomness);

}  // namespace
