#include "bindings/c/arguments.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "foothold/error.hpp"

namespace foothold::c {
namespace {

// Far above any struct, and low enough to catch most sizes that were never set.
constexpr std::uint32_t kMaxStructBytes = 4'096;

}  // namespace

void refuse(std::string_view name, std::string_view cause) {
  throw InputError(std::string(name), std::string(cause));
}

void refuse_number(std::string_view name, std::int64_t value, std::int64_t min, std::int64_t max) {
  refuse(name,
         std::to_string(value) + " is out of range: " + std::to_string(min) + " to " + std::to_string(max));
}

double finite_number(double value, std::string_view name) {
  if (!std::isfinite(value)) refuse(name, "it is not a finite number");
  return value;
}

std::size_t checked_size(const void* given, std::size_t alignment, std::string_view name) {
  if (given == nullptr) refuse(name, "it is null");
  std::uint32_t size = 0;
  std::memcpy(&size, given, sizeof size);
  if (size == 0 || size > kMaxStructBytes || size % alignment != 0) {
    refuse(name, "its size is " + std::to_string(size) + ": set that to the struct's sizeof");
  }
  return size;
}

void read_sized(const void* given, std::size_t size, void* known, std::size_t known_size,
                std::string_view name) {
  const auto* bytes = static_cast<const char*>(given);
  const std::size_t common = std::min(size, known_size);
  if (std::any_of(bytes + common, bytes + size, [](char byte) { return byte != 0; })) {
    refuse(name, "it sets a field that version " FOOTHOLD_VERSION " of the library does not have");
  }
  std::memcpy(known, given, common);
}

void write_sized(void* given, std::size_t size, const void* known, std::size_t known_size) {
  const std::size_t common = std::min(size, known_size);
  std::memcpy(given, known, common);
  std::memset(static_cast<char*>(given) + common, 0, size - common);
  const auto own_size = static_cast<std::uint32_t>(size);
  std::memcpy(given, &own_size, sizeof own_size);
}

}  // namespace foothold::c
