// Tiled's XML and JSON say the same in slightly different ways. These read either, of any version.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/content/importers/model/map.hpp"
#include "shared/content/importers/model/sources.hpp"

namespace foothold::importers::tiled {

/// `wanted` is for errors.
Document parse_xml_or_json(std::string_view bytes, const std::string& path, std::string_view wanted);
/// Parses a file that must be a "map", a "tileset" or a "template".
Document parse_file(std::string_view bytes, const std::string& path, std::string_view wanted);

/// Within `kMaxMapNumber` of zero.
double number(Value value);
double number_in(Value table, std::string_view key, double otherwise);
int whole_number(Value value, int min, int max);
/// A tile's number in a map, with its flags.
std::uint32_t gid(Value value);
/// Empty when it is absent.
std::string text_in(Value table, std::string_view key);
/// JSON's `"key": true`, or XML's `<key/>`.
bool has(Value table, std::string_view key);
/// The entries of JSON's list, or XML's elements.
std::vector<Value> entries(Value table, std::string_view list, std::string_view element);
/// Of a polygon or a polyline.
std::vector<Point> points(Value outline);

}  // namespace foothold::importers::tiled
