#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "foothold/token.hpp"

namespace foothold {

/// One line of a key file, without its newline.
std::string key_text(const TokenKey& key);

/// Throws `InputError`, which never quotes a line: it might hold most of a key.
std::vector<TokenKey> parse_keys(std::string_view bytes, const std::string& name);

}  // namespace foothold
