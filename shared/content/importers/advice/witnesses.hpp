// All that a map says of a thing or a layer, with what each saying sounds like.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "shared/content/importers/advice/clues.hpp"
#include "shared/content/importers/meaning/thing.hpp"

namespace foothold::importers {

struct Witness {
  std::string what;  ///< Such as `the class "Saw"`.
  Clues clues;
  std::string property{};  ///< Its key, if that is what speaks.
  bool is_layer_name = false;
};

struct Witnesses {
  std::vector<Witness> list;
  Clues names;  ///< In all but properties. A layer's has those of its groups too.

  /// The first with any of these clues, unless it names no shape at all. Null when there is none.
  template <class... Wanted>
  [[nodiscard]] const Witness* first(Wanted... wanted) const {
    const auto found = std::find_if(list.begin(), list.end(), [&](const Witness& witness) {
      return witness.clues.has(wanted...) && !witness.clues.is_no_shape();
    });
    return found == list.end() ? nullptr : &*found;
  }
};

/// Whether the property, which may be null, says anything but false or none.
bool is_set(const Traits& traits, const Properties::value_type* property);

/// Reads each name once.
class WitnessFinder {
 public:
  Clues clues_in(const std::string& name);
  /// The first is its name, even if that is empty.
  Witnesses of(const Layer& layer);
  Witnesses of(const Map& map, const Thing& thing);

 private:
  void add_name(Witnesses& to, const char* what, const std::string& name);
  void add_properties(Witnesses& to, const char* what, const Traits& traits, bool takes_amounts);

  std::unordered_map<std::string, Clues> known_;
};

}  // namespace foothold::importers
