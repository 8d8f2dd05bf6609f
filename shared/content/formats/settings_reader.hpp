#pragma once

#include "foothold/settings.hpp"
#include "shared/content/documents/document.hpp"

namespace foothold::formats {

/// The defaults, changed by a config file's root table or a scenario's `config`, and checked.
Settings read_settings(Value config);

}  // namespace foothold::formats
