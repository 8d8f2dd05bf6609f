#pragma once

#include "bindings/c/objects.hpp"
#include "foothold/overlay.hpp"

template <>
struct foothold::c::Behind<foothold_overlay> {
  using Object = Overlay;
  static constexpr std::string_view kName = "overlay";
};
