#include "shared/udp/loiterers.hpp"

#include <algorithm>
#include <tuple>

namespace foothold {

std::span<Loiterer> surplus_of(std::span<Loiterer> loiterers, std::size_t allowed) {
  if (loiterers.size() <= allowed) return {};
  std::sort(loiterers.begin(), loiterers.end(), [](const Loiterer& a, const Loiterer& b) {
    return std::tie(a.host, a.age) < std::tie(b.host, b.age);
  });
  for (std::size_t i = 1; i < loiterers.size(); ++i) {
    const Loiterer& before = loiterers[i - 1];
    if (before.host == loiterers[i].host) loiterers[i].newer_from_host = before.newer_from_host + 1;
  }
  std::sort(loiterers.begin(), loiterers.end(), [](const Loiterer& a, const Loiterer& b) {
    return std::tie(a.newer_from_host, a.age) < std::tie(b.newer_from_host, b.age);
  });
  return loiterers.subspan(allowed);
}

}  // namespace foothold
