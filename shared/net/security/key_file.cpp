#include "shared/net/security/key_file.hpp"

#include <algorithm>

#include "foothold/error.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/net/security/secrets.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr std::string_view kKeyPrefix = "fhk1.";
constexpr std::size_t kMaxFileBytes = std::size_t{64} << 10;
// A forged token costs the server one attempt for each.
constexpr std::size_t kMaxKeys = 16;

std::optional<TokenKey> parse_key(std::string_view line) {
  if (lower_case(line.substr(0, kKeyPrefix.size())) != kKeyPrefix) return std::nullopt;
  const std::optional<Buffer> bytes = from_base64(line.substr(kKeyPrefix.size()), Base64::url_safe);
  TokenKey key{};
  if (!bytes || bytes->size() != key.size()) return std::nullopt;
  std::copy(bytes->begin(), bytes->end(), key.begin());
  return key;
}

}  // namespace

std::string key_text(const TokenKey& key) {
  return std::string(kKeyPrefix) + to_base64(key, Base64::url_safe);
}

std::vector<TokenKey> parse_keys(std::string_view bytes, const std::string& name) {
  std::string converted;
  std::string_view text = formats::decode_text(bytes, kMaxFileBytes, name, converted);
  std::vector<TokenKey> keys;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view whole = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(whole.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    const std::string_view line = trimmed(whole.substr(0, whole.find('#')));
    if (line.empty()) continue;

    const std::string place = "line " + std::to_string(number);
    const bool is_newer = line.size() > 4 && lower_case(line.substr(0, 3)) == "fhk" && line[3] > '1' &&
                          line[3] <= '9' && line[4] == '.';
    if (is_newer) throw InputError(place, "this key is of a newer version than this release reads", name);
    const std::optional<TokenKey> key = parse_key(line);
    if (!key)
      throw InputError(place, "this is not a key: fhk1. and 43 characters, as `foothold token keygen` writes",
                       name);
    if (keys.size() == kMaxKeys) throw InputError(place, "a key file holds at most 16 keys", name);
    keys.push_back(*key);
  }
  if (keys.empty()) throw InputError({}, "it holds no key; make one with `foothold token keygen`", name);
  return keys;
}

std::vector<TokenKey> load_keys(const std::filesystem::path& file) {
  return parse_keys(formats::read_file(file, kMaxFileBytes), formats::file_name(file));
}

}  // namespace foothold
