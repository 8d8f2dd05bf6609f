#include "foothold/token.hpp"

#include "bindings/c/objects.hpp"
#include "bindings/c/paths.hpp"

using namespace foothold;
using namespace foothold::c;

template <>
struct foothold::c::Behind<foothold_key> {
  using Object = const TokenKey;
  static constexpr std::string_view kName = "key";
};

foothold_result foothold_key_load(const char* key_file, foothold_key** key) {
  return create(key, [&] {
    return std::make_shared<TokenKey>(load_keys(path_of(&required(key_file, "key_file"))).front());
  });
}

foothold_result foothold_key_destroy(foothold_key* key) { return destroy(key); }

foothold_result foothold_key_issue_token(const foothold_key* key, const foothold_token_claims* claims,
                                         char* token, size_t capacity) {
  return with(key, [&](const TokenKey& self) {
    constexpr std::int64_t kSecond = 1'000'000;
    const foothold_token_claims given = read(claims, "claims");
    const Time valid_for(ranged(given.valid_for, kSecond, kSecond * 365 * 24 * 3'600, "claims.valid_for"));
    const std::string text =
        issue_token(self, {PlayerId{given.player}, optional_text(given.room), optional_text(given.server),
                           std::chrono::system_clock::now() + valid_for, optional_text(given.name),
                           optional_data(given.data, given.data_length, kMaxJoinDataBytes, "claims.data"),
                           given.watch_only != 0, given.local_players == 0 ? 1 : given.local_players});
    if (text.size() >= capacity)
      refuse("capacity", "the token needs " + std::to_string(text.size() + 1) + " bytes");
    std::copy_n(text.c_str(), text.size() + 1, &required(token, "token"));
  });
}
