#include "shared/content/importers/tiled/project.hpp"

#include <algorithm>
#include <array>

#include "shared/content/documents/json.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/importers/tiled/fields.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers::tiled {
namespace {

namespace fs = std::filesystem;
using formats::file_name;
using formats::path_from;
using formats::same_word;

constexpr std::size_t kMaxProjectBytes = 16 * formats::kMebibyte;
constexpr std::size_t kMaxDefaultsBytes = 64 * formats::kMebibyte;
constexpr int kMostFoldersUp = 8;
constexpr std::size_t kMostProjectsInAFolder = 16;
constexpr std::array<std::string_view, 4> kUseNames{"property", "object", "tile", "layer"};

CustomType class_of(const std::vector<Value>& members) {
  CustomType type;
  for (const Value member : members) type.members.insert_or_assign(member.require("name").text(), member);
  return type;
}

void add_type(Value definition, CustomTypes& types) {
  const std::string& name = definition.require("name").text();
  if (name.empty()) return;
  if (same_word(text_in(definition, "type"), "class")) {
    const CustomType type = class_of(entries(definition, "members", "member"));
    const std::optional<Value> given = definition.find("useAs");
    const std::vector<Value> uses = given ? given->list() : std::vector<Value>();
    for (std::size_t use = 0; use < kUseNames.size(); ++use) {
      const auto is_it = [&](Value listed) { return same_word(listed.text(), kUseNames[use]); };
      if (!given || std::any_of(uses.begin(), uses.end(), is_it))
        types.by_name.try_emplace({static_cast<Use>(use), name}, type);
    }
  } else if (same_word(text_in(definition, "storageType"), "int")) {
    CustomType type{.values_are_flags = has(definition, "valuesAsFlags")};
    for (const Value value : definition.require("values").list()) type.values.push_back(value.text());
    types.by_name.try_emplace({Use::property, name}, std::move(type));
  }
}

// Before 1.9, the defaults of objects and tiles were in a file of their own, in XML or JSON.
void add_object_types(Value reference, const Sources& sources, CustomTypes& types) {
  const std::string path = Sources::resolve(reference);
  const Value root =
      types.files
          .emplace_back(parse_xml_or_json(sources.read(path, kMaxProjectBytes), path, "file of object types"))
          .root();
  for (const Value definition : root.kind() == Kind::list ? root.list() : entries(root, "", "objecttype")) {
    const std::string name = text_in(definition, "name");
    if (name.empty()) continue;
    for (const Use use : {Use::object, Use::tile})
      types.by_name.try_emplace({use, name}, class_of(entries(definition, "properties", "property")));
  }
}

Value parse_project(Project& project, const Sources& sources) {
  const std::string bytes = sources.read(project.path, kMaxProjectBytes);
  return project.types.files
      .emplace_back(formats::parse_json(bytes, project.path, std::span<const formats::PackedList>()))
      .root();
}

void read_types(Value root, const Sources& sources, CustomTypes& types) {
  if (const auto list = root.find("propertyTypes")) {
    for (const Value definition : list->list()) add_type(definition, types);
  }
  if (!text_in(root, "objectTypesFile").empty())
    add_object_types(root.require("objectTypesFile"), sources, types);
  // Trying each class once finds a bad member now, whatever the map uses.
  TokenBucket bytes(kMaxDefaultsBytes, "bytes of defaults in a project's classes");
  PropertyReader reader(types, bytes);
  for (const auto& [name, type] : types.by_name) {
    Traits blank;
    reader.add_defaults(type, blank);
  }
}

fs::path whole_path(const fs::path& folder) {
  std::error_code error;
  const fs::path whole = fs::absolute(folder / ".", error).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

bool lists_folder(Value root, const fs::path& folder) {
  const std::vector<Value> listed = entries(root, "folders", "folder");
  return std::any_of(listed.begin(), listed.end(), [&](Value entry) {
    const fs::path way = folder.lexically_relative(whole_path(path_from(Sources::resolve(entry))));
    return !way.empty() && *way.begin() != "..";
  });
}

std::string choice_warning(const std::vector<Project>& found, const fs::path& map_folder) {
  std::string names;
  for (const Project& project : found) names += (names.empty() ? "" : ", ") + printable(project.path);
  const fs::path first = path_from(found[0].path);
  const fs::path way = whole_path(first.parent_path()).lexically_relative(map_folder) / first.filename();
  const std::u8string text = way.lexically_normal().generic_u8string();
  return "several Tiled projects hold the map, so none is read: " + names +
         ". Name one, or false, at the top of the rules:\n    project = " +
         json_printable(std::string(text.begin(), text.end()));
}

}  // namespace

Project read_project(const std::string& path, const Sources& sources) {
  Project project{path};
  read_types(parse_project(project, sources), sources, project.types);
  return project;
}

Project find_project(const std::string& map_path, const Sources& sources) {
  fs::path folder = path_from(map_path).parent_path();
  const fs::path map_folder = whole_path(folder);
  std::vector<Project> found;
  std::vector<std::string> warnings;
  bool has_ended = false;
  for (int up = 0; up <= kMostFoldersUp && !has_ended; ++up) {
    std::vector<std::string> names = sources.names_in(file_name(folder), ".tiled-project");
    names.resize(std::min(names.size(), kMostProjectsInAFolder));
    for (const std::string& name : names) {
      Project project{file_name((folder / path_from(name)).lexically_normal())};
      try {
        const Value root = parse_project(project, sources);
        if (up > 0 && !lists_folder(root, map_folder)) continue;
        read_types(root, sources, project.types);
        if (!project.types.by_name.empty()) found.push_back(std::move(project));
      } catch (const InputError& error) {
        warnings.push_back(unused_project_warning(error));
      }
      has_ended = true;
    }
    has_ended |= !whole_path(folder).has_relative_path();
    folder = (folder / "..").lexically_normal();
  }
  if (found.size() > 1) warnings.push_back(choice_warning(found, map_folder));
  Project project = found.size() == 1 ? std::move(found[0]) : Project{};
  project.warnings = std::move(warnings);
  return project;
}

std::string unused_project_warning(const InputError& cause) {
  return "a Tiled project's classes and enums are not read: " + printable(cause.what()) +
         ". Mend that, or write at the top of the rules:\n    project = false";
}

}  // namespace foothold::importers::tiled
