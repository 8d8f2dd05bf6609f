#pragma once

#include <string_view>

#include "server/admin/http.hpp"
#include "server/admin/monitor.hpp"

namespace foothold {

/// What the admin port answers to a GET.
HttpReply admin_page(std::string_view path, const Monitor& monitor, Time now);

/// Asks a running server's `/healthz`. Throws `std::runtime_error`, with the cause, unless it is well.
void check_health(Address admin);

}  // namespace foothold
