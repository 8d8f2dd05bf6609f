#pragma once

#include <chrono>
#include <map>
#include <set>

#include "foothold/network.hpp"
#include "foothold/transport.hpp"

namespace foothold {

/// Lets each connect token in once.
class SpentTokens {
 public:
  /// Why its holder cannot join with it, or `none`.
  [[nodiscard]] Reason obstacle(const Identity& token) const {
    if (token.valid_for <= Time{}) return Reason::token_expired;
    if (spent_.contains(token.token_id)) return Reason::token_used;
    return spent_.size() >= kMaxSpent ? Reason::server_full : Reason::none;
  }

  void spend(const Identity& token, Time now) {
    spent_.insert(token.token_id);
    // A margin, in case the wall clock is set back a little.
    expiries_.emplace(now + token.valid_for + std::chrono::minutes(1), token.token_id);
  }

  /// Forgets those that have expired anyway.
  void expire(Time now) {
    while (!expiries_.empty() && expiries_.begin()->first <= now)
      spent_.erase(expiries_.extract(expiries_.begin()).mapped());
  }

 private:
  using TokenId = decltype(Identity::token_id);

  // About 140 MB. Tokens that live a minute reach it at 17,000 joins a second.
  static constexpr std::size_t kMaxSpent = 1'000'000;

  std::set<TokenId> spent_;
  std::multimap<Time, TokenId> expiries_;
};

}  // namespace foothold
