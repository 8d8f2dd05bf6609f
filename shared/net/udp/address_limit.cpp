#include "shared/net/udp/address_limit.hpp"

#include "shared/net/udp/address.hpp"

namespace foothold {

bool AddressLimit::admit(std::uint32_t host, Time now) {
  if (Address{host}.is_loopback()) return true;
  for (; !losses_.empty() && now - losses_.front().first >= kLostTime; losses_.pop_front())
    uncount(losses_.front().second);

  Counts& counts = counts_[host];
  if (counts.open >= max_open_ || counts.with_lost / kWithLost >= max_open_) return false;
  ++counts.open;
  ++counts.with_lost;
  return true;
}

void AddressLimit::release(std::uint32_t host, bool lost, Time now) {
  if (Address{host}.is_loopback()) return;
  --counts_.at(host).open;
  if (lost) {
    losses_.emplace_back(now, host);
  } else {
    uncount(host);
  }
}

void AddressLimit::uncount(std::uint32_t host) {
  if (--counts_.at(host).with_lost == 0) counts_.erase(host);
}

}  // namespace foothold
