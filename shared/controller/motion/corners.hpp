#pragma once

#include <optional>

#include "shared/controller/sensing/surroundings.hpp"

namespace foothold {

/// The least sideways move that lets a body, whose head has met something, rise by `rest` more.
/// Empty when it has met a ceiling and not just its corner.
std::optional<Length> corner_nudge(const Surroundings& around, const Box& body, Length rest);

}  // namespace foothold
