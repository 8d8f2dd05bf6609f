// A Tiled map or an LDtk project becomes a level in three steps. A reader turns the editor's files into a
// `Map` (tiled/, ldtk/), a survey decides what each thing in it means (meaning/), and the builder makes the
// shapes (building/). What the survey doubts, and all that it decided, can be told as rules (advice/).
#pragma once

#include "shared/content/importers/model/request.hpp"

namespace foothold::importers {

/// Throws `InputError`.
Imported import_map(const Request& request);

}  // namespace foothold::importers
