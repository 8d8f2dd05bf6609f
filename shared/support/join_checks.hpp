// The limits on what someone says of itself when it joins, which clients, tokens and servers share.
#pragma once

#include <string>
#include <string_view>

#include "foothold/error.hpp"
#include "foothold/network.hpp"
#include "shared/support/text.hpp"

namespace foothold {

inline bool is_player_name(std::string_view name) {
  return name.size() <= kMaxPlayerNameBytes && printable(name) == name;
}

inline void check_player_name(std::string_view name) {
  if (!is_player_name(name))
    throw InputError("name", "it must be at most 64 bytes of UTF-8, without control characters");
}

inline void check_join_data(const std::string& place, Bytes data) {
  if (data.size() > kMaxJoinDataBytes) throw InputError(place, "it is longer than 400 bytes");
}

}  // namespace foothold
