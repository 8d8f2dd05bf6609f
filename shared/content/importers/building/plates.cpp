#include "shared/content/importers/building/plates.hpp"

#include <map>
#include <set>
#include <string>

#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

class PlateNamer {
 public:
  PlateNamer(const Map& map, std::span<const Object* const> sources, std::vector<Marker>& markers)
      : markers_(markers) {
    for (std::size_t i = 0; i < markers.size(); ++i) {
      ++name_counts_[lower_case(markers[i].name)];
      if (sources[i] != nullptr) markers_by_id_.emplace(sources[i]->id, i);
    }
    for (const Layer& layer : map.layers) {
      for (const Object& object : layer.objects) objects_.insert({object.id, object.traits.name});
    }
  }

  /// What is neither a marker nor an object is left for the `World` to refuse.
  std::string name_for(const std::string& given, const Place& place) {
    if (given.empty() || lower_case(given) == kRidden || name_counts_.contains(lower_case(given)))
      return given;
    const auto found = markers_by_id_.find(given);
    if (found == markers_by_id_.end()) {
      if (!objects_.contains(given)) return given;
      throw place.error("its trigger names the object " + in_quotes(given) +
                        R"(, which did not become a marker; a rule can give that one kind = "marker")");
    }
    const Marker& plate = markers_[found->second];
    if (name_counts_.at(lower_case(plate.name)) == 1) return plate.name;
    Marker own{plate.name + "#" + given, plate.min, plate.max};
    if (added_.insert(given).second) markers_.push_back(own);
    return std::move(own.name);
  }

 private:
  std::vector<Marker>& markers_;
  std::map<std::string, std::size_t> name_counts_;  ///< In lower case.
  std::map<std::string_view, std::size_t> markers_by_id_;
  std::set<std::string_view> objects_;  ///< The ids and names of all.
  std::set<std::string> added_;
};

}  // namespace

void name_plates(const Map& map, std::span<const Object* const> sources, Imported& imported) {
  if (imported.level.triggers.empty()) return;
  PlateNamer namer(map, sources, imported.level.markers);
  for (Trigger& trigger : imported.level.triggers) {
    for (std::string* name : {&trigger.off_while, &trigger.on_while, &trigger.path_while})
      *name = namer.name_for(*name, imported.trigger_places.at(trigger.shape));
  }
}

}  // namespace foothold::importers
