// What `foothold level check` prints.
#include <algorithm>

#include "shared/content/formats/level_reader.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"
#include "tools/command/level/inspection.hpp"

namespace foothold::tools {
namespace {

using importers::Finding;
using Counts = std::vector<std::pair<std::string, std::size_t>>;

Counts counts_of(const Level& level) {
  Counts counts;
  for (const std::string_view kind : formats::kShapeKindNames) counts.emplace_back(kind, 0);
  for (const Shape& shape : level.shapes) ++counts[static_cast<std::size_t>(shape.kind)].second;
  // Most games have neither water nor zones.
  const auto is_unused = [](const Counts::value_type& count) { return count.second == 0; };
  counts.erase(std::remove_if(counts.begin() + static_cast<int>(ShapeKind::water), counts.end(), is_unused),
               counts.end());
  counts.emplace_back("moving", std::count_if(level.shapes.begin(), level.shapes.end(),
                                              [](const Shape& shape) { return shape.path; }));
  return counts;
}

bool has_contact(const Level& level) { return !level.objects.empty() || !level.triggers.empty(); }

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

template <class T, class Write>
std::string joined(const std::vector<T>& items, Write write) {
  std::string text;
  for (const T& item : items) text += (&item == items.data() ? "" : ", ") + write(item);
  return text;
}

std::string line_of(const Finding& finding) {
  if (finding.count == 0) return "  " + finding.became + ": " + finding.reason + "\n";
  const std::string examples = joined(finding.examples, [](const std::string& example) { return example; });
  return "  " + counted(finding.count, finding.thing) + (examples.empty() ? "" : " (" + examples + ")") +
         " -> " + finding.became + ": " + finding.reason + "\n";
}

}  // namespace

std::string report_text(const Inspection& inspection) {
  const auto& [file, level, report] = inspection;
  std::string text = printable(file) + ": " + report.source;
  if (!report.project.empty()) text += " in the project " + printable(report.project);
  if (report.pixels_per_metre > 0) text += ", " + number_text(report.pixels_per_metre) + " pixels to a metre";
  text += "\n";
  const Finding* previous = nullptr;
  for (const Finding& finding : report.findings) {
    if (previous == nullptr || previous->layer != finding.layer)
      text += "layer " + in_quotes(finding.layer) + "\n";
    text += line_of(finding);
    previous = &finding;
  }
  text += counted(level.shapes.size(), "shape") + " (" +
          joined(counts_of(level),
                 [](const auto& count) { return std::to_string(count.second) + " " + count.first; }) +
          "), " + counted(level.spawns.size(), "spawn point") + ", " +
          counted(level.markers.size(), "marker");
  if (has_contact(level))
    text += ", " + counted(level.objects.size(), "crate") + ", " + counted(level.triggers.size(), "trigger");
  text += "\n";
  for (const std::string& warning : report.warnings) text += "warning: " + warning + "\n";
  return text;
}

std::string report_json(const Inspection& inspection) {
  const auto& [file, level, report] = inspection;
  Json shapes;
  for (const auto& [kind, count] : counts_of(level)) shapes[kind] = count;
  Json findings = Json::array();
  for (const Finding& finding : report.findings) {
    findings.push_back({{"layer", finding.layer},
                        {"thing", finding.thing},
                        {"count", finding.count},
                        {"examples", finding.examples},
                        {"became", finding.became},
                        {"reason", finding.reason}});
  }
  Json json{{"file", printable(file)},
            {"source", report.source},
            {"pixels_per_metre", report.pixels_per_metre > 0 ? number_json(report.pixels_per_metre) : Json()},
            {"shapes", std::move(shapes)},
            {"spawns", level.spawns.size()},
            {"markers", level.markers.size()},
            {"findings", std::move(findings)},
            {"warnings", report.warnings},
            {"project", report.project.empty() ? Json() : Json(printable(report.project))}};
  if (has_contact(level)) {
    json["objects"] = level.objects.size();
    json["triggers"] = level.triggers.size();
  }
  return to_spaced_text(json) + '\n';
}

}  // namespace foothold::tools
