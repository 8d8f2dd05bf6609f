#include <array>
#include <utility>

#include "bindings/c/arguments.hpp"
#include "bindings/c/errors.hpp"
#include "foothold/foothold.h"

using namespace foothold::c;

namespace {

#define SIZED(type) std::pair<std::string_view, std::uint32_t>(#type, sizeof(type))
constexpr std::array kSizes{
#include "struct_sizes.inc"
};
#undef SIZED

}  // namespace

const char* foothold_version() { return FOOTHOLD_VERSION; }

const char* foothold_last_error() { return last_error(); }

foothold_result foothold_fail(const char* message) {
  set_last_error(message != nullptr ? message : "");
  return FOOTHOLD_ERROR_CALLBACK;
}

foothold_result foothold_size_of(const char* type, uint32_t* size) {
  return guard([&] {
    const std::string_view wanted = required_text(type, "type");
    std::uint32_t& answer = required(size, "size");
    for (const auto& [name, bytes] : kSizes) {
      if (name != wanted) continue;
      answer = bytes;
      return true;
    }
    return false;
  });
}
