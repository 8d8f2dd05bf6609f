#pragma once

#include <cstdint>
#include <memory>

#include "foothold/transport.hpp"

namespace foothold {

/// A client's transport over the page's WebRTC connections to one server. It does not encrypt.
std::unique_ptr<Transport> data_channels(std::uint32_t route);

}  // namespace foothold
