#include "shared/content/importers/tiled/properties.hpp"

#include <algorithm>
#include <cmath>

#include "shared/content/importers/tiled/fields.hpp"
#include "shared/content/importers/tiled/xml.hpp"
#include "shared/support/number.hpp"

namespace foothold::importers::tiled {
namespace {

constexpr std::size_t kMaxClassNesting = 16;

// As Tiled writes an enum that is saved as text: "Lava", or "Solid,Ladder". Nothing for an unknown number.
std::optional<std::string> value_name(const CustomType& type, const std::string& digits) {
  const double given = type.values.empty() ? -1 : parse_number(digits).value_or(-1);
  if (given < 0 || given > 0xFFFF'FFFF || given != std::floor(given)) return std::nullopt;
  auto number = static_cast<std::uint32_t>(given);
  if (!type.values_are_flags)
    return number < type.values.size() ? std::optional(type.values[number]) : std::nullopt;
  std::string names;
  for (std::size_t bit = 0; number != 0; ++bit, number >>= 1) {
    if (bit == type.values.size()) return std::nullopt;
    if ((number & 1) != 0) names += (names.empty() ? "" : ",") + type.values[bit];
  }
  return names;
}

}  // namespace

const CustomType* CustomTypes::find(Use use, const std::string& name) const {
  const auto found = by_name.find({use, name});
  return found == by_name.end() ? nullptr : &found->second;
}

Traits PropertyReader::traits_of(Value table) {
  Traits traits{text_in(table, "name"), text_in(table, "class")};
  if (traits.class_name.empty()) traits.class_name = text_in(table, "type");
  if (const auto properties = table.find("properties")) add_properties(*properties, traits);
  return traits;
}

void PropertyReader::add_properties(Value properties, Traits& to) {
  to_ = &to;
  for (const std::string& name : add_members(properties, "", nullptr)) {
    if (!to.properties.contains(name)) to.notes[name].is_compound = true;
  }
}

void PropertyReader::add_defaults(Use use, Traits& to) {
  if (const CustomType* type = types_.find(use, to.class_name)) add_defaults(*type, to);
}

void PropertyReader::add_defaults(const CustomType& type, Traits& to) {
  Traits defaults;
  to_ = &defaults;
  add_member_defaults(type, "", {});
  for (const auto& [name, record] : type.members) {
    if (!defaults.properties.contains(name)) defaults.notes[name].is_compound = true;
  }
  to.inherit(defaults);
}

PropertyReader::Names PropertyReader::add_members(Value members, const std::string& prefix,
                                                  const CustomType* owner) {
  Names names;
  const bool is_list = members.kind() == Kind::list;
  for (const Value entry : is_list ? members.list() : members.members()) {
    const bool is_record = is_list || (entry.key() == "property" && entry.kind() == Kind::table);
    if (!is_record && entry.key() == kXmlText) continue;
    const std::string& name =
        names.emplace_back(is_record ? entry.require("name").as_written() : entry.key());
    // JSON does not repeat the type of a class's member.
    const CustomType* type = nullptr;
    if (owner != nullptr && owner->members.contains(name)) type = type_of(owner->members.at(name));
    is_record ? add_record(entry, prefix + name, type) : add_value(entry, prefix + name, type);
  }
  return names;
}

void PropertyReader::add_member_defaults(const CustomType& type, const std::string& prefix, Names given) {
  std::sort(given.begin(), given.end());
  open_classes_.push_back(&type);
  for (const auto& [name, record] : type.members) {
    copies_.spend(kBytesPerProperty + name.size(), record);
    // Like Tiled, leave out a member that would make its class hold itself.
    const bool is_circular = std::count(open_classes_.begin(), open_classes_.end(), type_of(record)) != 0;
    if (is_circular || std::binary_search(given.begin(), given.end(), name)) continue;
    record.check_count(open_classes_.size(), kMaxClassNesting, "classes within one another");
    add_record(record, prefix + name, nullptr);
  }
  open_classes_.pop_back();
}

// Such as {"name": ..., "type": ..., "value": ...}.
void PropertyReader::add_record(Value record, const std::string& key, const CustomType* usual_type) {
  copies_.spend(key.size(), record);
  const CustomType* type = usual_type != nullptr ? usual_type : type_of(record);
  const std::vector<Value> items = entries(record, "", "item");
  // A file of object types in XML has "default".
  const std::optional<Value> value = record.find("value") ? record.find("value") : record.find("default");
  if (const auto members = record.find("properties")) {
    add_class(members, key, type);
  } else if (!items.empty()) {
    add_items(items, key);
  } else if (value) {
    add_value(*value, key, type);
  } else if (type != nullptr && !type->members.empty()) {
    add_class(std::nullopt, key, type);
  } else {
    set(record, key, text_in(record, kXmlText), type);
  }
}

void PropertyReader::add_value(Value value, const std::string& key, const CustomType* type) {
  copies_.spend(key.size(), value);
  const bool is_table = value.kind() == Kind::table;
  if (value.kind() == Kind::list) {
    add_items(value.list(), key);
  } else if (is_table && (!value.members().empty() || (type != nullptr && !type->members.empty()))) {
    add_class(value, key, type);
  } else {
    set(value, key, is_table || value.kind() == Kind::null ? "" : value.as_written(), type);
  }
}

void PropertyReader::add_class(std::optional<Value> members, const std::string& key, const CustomType* type) {
  Names given = members ? add_members(*members, key + ".", type) : Names{};
  if (type != nullptr) add_member_defaults(*type, key + ".", std::move(given));
}

void PropertyReader::add_items(const std::vector<Value>& items, const std::string& key) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::string item_key = key + "[" + std::to_string(i) + "]";
    items[i].kind() == Kind::table ? add_record(items[i], item_key, nullptr)
                                   : add_value(items[i], item_key, nullptr);
  }
}

void PropertyReader::set(Value at, const std::string& key, std::string text, const CustomType* type) {
  std::optional<std::string> name = type != nullptr ? value_name(*type, text) : std::nullopt;
  if (name) to_->notes[key].number = std::exchange(text, std::move(*name));
  if (!open_classes_.empty()) to_->notes[key].is_default = true;
  // The project's text is copied to every use.
  if (name || !open_classes_.empty()) copies_.spend(2 * kBytesPerProperty + text.size(), at);
  to_->properties[key] = std::move(text);
}

const CustomType* PropertyReader::type_of(Value record) const {
  return types_.by_name.empty() ? nullptr : types_.find(Use::property, text_in(record, "propertytype"));
}

}  // namespace foothold::importers::tiled
