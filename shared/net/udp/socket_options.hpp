// What ENet does not offer for its sockets, and each system does in its own way.
#pragma once

#include <cstdint>
#include <system_error>

namespace foothold {

/// Why this thread's last call on a socket failed.
std::error_code last_socket_error();

/// What the system gave, which may be less than was asked for. Zero if it does not say.
int receive_buffer_bytes(std::intptr_t socket);

/// Spares ENet what would each cost it a pass over all its peers, before any filter of ours could act.
/// Linux drops empty and oversized datagrams. Windows stops reporting an unreachable peer as a failed read.
/// Elsewhere, or if the system refuses, it does nothing.
void filter_in_kernel(std::intptr_t socket);

}  // namespace foothold
