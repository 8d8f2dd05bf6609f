// Tiled's custom properties, and the classes and enums that a project defines for them.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "shared/content/importers/model/map.hpp"
#include "shared/content/importers/model/sources.hpp"

namespace foothold::importers::tiled {

/// What a class may be given to.
enum class Use : std::uint8_t { property, object, tile, layer };

struct CustomType {
  /// A class's members by name, each a record such as {"name": ..., "value": ...}.
  std::map<std::string, Value> members{};
  /// An enum's values, if it is saved as a number.
  std::vector<std::string> values{};
  bool values_are_flags = false;
};

/// Empty for a map without a project.
struct CustomTypes {
  // A copy would point into the original.
  CustomTypes() = default;
  CustomTypes(CustomTypes&&) = default;
  CustomTypes& operator=(CustomTypes&&) = default;

  std::list<Document> files;  ///< Which the members point into.
  std::map<std::pair<Use, std::string>, CustomType> by_name;

  /// Null when there is none.
  [[nodiscard]] const CustomType* find(Use use, const std::string& name) const;
};

class PropertyReader {
 public:
  /// `copies` bounds what defaults and long keys add up to.
  PropertyReader(const CustomTypes& types, TokenBucket& copies) : types_(types), copies_(copies) {}

  /// The name, the class and the properties that the table itself gives.
  Traits traits_of(Value table);
  void add_properties(Value properties, Traits& to);
  /// Adds the members of its class that it does not set.
  void add_defaults(Use use, Traits& to);
  void add_defaults(const CustomType& type, Traits& to);

 private:
  using Names = std::vector<std::string>;

  // A type may be null.
  /// Returns the names that it added.
  Names add_members(Value members, const std::string& prefix, const CustomType* owner);
  void add_member_defaults(const CustomType& type, const std::string& prefix, Names given);
  void add_record(Value record, const std::string& key, const CustomType* usual_type);
  void add_value(Value value, const std::string& key, const CustomType* type);
  void add_class(std::optional<Value> members, const std::string& key, const CustomType* type);
  void add_items(const std::vector<Value>& items, const std::string& key);
  void set(Value at, const std::string& key, std::string text, const CustomType* type);
  [[nodiscard]] const CustomType* type_of(Value record) const;

  const CustomTypes& types_;
  TokenBucket& copies_;
  Traits* to_ = nullptr;
  std::vector<const CustomType*> open_classes_;  ///< Those whose defaults are being added.
};

}  // namespace foothold::importers::tiled
