// The classes and properties that make crates and triggers. They count only for a room with contact, since a
// map that was made without them must keep its meaning.
#pragma once

#include <optional>
#include <string>

#include "shared/content/importers/meaning/meaning.hpp"

namespace foothold::importers {

/// In seconds, for a shape that is only said to crumble.
inline constexpr double kUsualCrumble = 0.5;

struct CrateMark {
  bool is_crate = false;  ///< False when a property says that it is none.
  std::string reason{};
};

/// Empty when the traits do not say. `whose` begins the reason, as "the layer's " does.
std::optional<CrateMark> crate_mark_of(const Traits& traits, const std::string& whose);

// These fill in what the meaning lacks, and throw an `InputError` with only a cause for a bad value.
void add_trigger_properties(const Traits& traits, Meaning& meaning);
void add_pushers(const Traits& traits, Meaning& meaning);

/// By its class, its name or a tag.
bool is_named_crumbling(const Traits& traits);

}  // namespace foothold::importers
