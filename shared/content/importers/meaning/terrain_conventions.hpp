// The names and properties that make water, zones, and paths that loop and wait. They count only when they
// are asked for, since a map that was made without them must keep its meaning.
#pragma once

#include <optional>
#include <string>

#include "shared/content/importers/meaning/meaning.hpp"

namespace foothold::importers {

struct VolumeMark {
  std::optional<Role> role{};  ///< Water or a zone. Empty when a property says that it is no water.
  std::string reason{};
};

/// Empty when the traits do not say. `whose` begins the reason, as "the layer's " does.
std::optional<VolumeMark> volume_mark_of(const Traits& traits, const std::string& whose);

// These fill in what the meaning lacks, and throw an `InputError` with only a cause for a bad value.
void add_zone_properties(const Traits& traits, Meaning& meaning);
void add_path_properties(const Traits& traits, Meaning& meaning);

/// By its class, its name or a tag.
bool is_named_belt(const Traits& traits);

}  // namespace foothold::importers
