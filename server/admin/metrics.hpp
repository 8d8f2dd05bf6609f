#pragma once

#include <string>

#include "server/admin/monitor.hpp"

namespace foothold {

/// The reading, and what this process has used, in Prometheus's text format.
std::string metrics_page(const Reading& reading, bool draining);

}  // namespace foothold
