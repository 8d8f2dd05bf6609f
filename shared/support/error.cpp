#include "foothold/error.hpp"

#include <utility>

#include "shared/support/text.hpp"

namespace foothold {
namespace {

std::string as_prefix(const std::string& part) { return part.empty() ? part : printable(part) + ": "; }

}  // namespace

InputError::InputError(std::string place, std::string cause, std::string file)
    : std::runtime_error(as_prefix(file) + as_prefix(place) + printable(cause)),
      file_(std::move(file)),
      place_(std::move(place)),
      cause_(std::move(cause)) {}

}  // namespace foothold
