#pragma once

#include <functional>
#include <memory>

#include "foothold/transport.hpp"

namespace foothold {

using OpenSocket = std::function<std::unique_ptr<Transport>()>;

/// A client's transport that gives each `dial` a transport of its own, and so a port of its own.
///
/// ENet tells an address's connections apart by little more than a slot number, and a server that has just
/// restarted hands out the same numbers again. From a shared port it would take the datagrams of a client's
/// dead connection for those of its new one.
///
/// The first socket is opened at once, and an exception from that is passed on.
std::unique_ptr<Transport> socket_per_dial(OpenSocket open);

}  // namespace foothold
