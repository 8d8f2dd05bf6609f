#include "shared/net/transport/link_names.hpp"

#include <array>
#include <utility>

#include "foothold/simulated_network.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::pair<std::string_view, Link>, 5> kStandardLinks{{
    {"lan", {.rtt = 1ms}},
    {"cable", {.rtt = 100ms}},
    {"wifi", {.rtt = 70ms, .jitter = 10ms, .loss = 0.02, .stall = 150ms}},
    {"mobile", {.rtt = 150ms, .jitter = 30ms, .loss = 0.05}},
    {"awful", {.rtt = 300ms, .jitter = 60ms, .loss = 0.2}},
}};

}  // namespace

std::optional<Link> link_named(std::string_view name) {
  for (const auto& [known, link] : kStandardLinks) {
    if (known == name) return link;
  }
  return std::nullopt;
}

std::vector<std::string> link_names() {
  std::vector<std::string> names;
  names.reserve(kStandardLinks.size());
  for (const auto& [name, link] : kStandardLinks) names.emplace_back(name);
  return names;
}

}  // namespace foothold
