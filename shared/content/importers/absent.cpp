// Stands in for the importers where their libraries are not wanted.
#include "shared/content/importers/import.hpp"

namespace foothold::importers {

Imported import_map(const Request& request) {
  throw InputError("", "this build reads only level files; make one with `foothold level convert`",
                   request.path);
}

}  // namespace foothold::importers
