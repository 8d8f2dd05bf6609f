#pragma once

#include <string>
#include <string_view>

#include "shared/content/documents/document.hpp"

namespace foothold::importers {

/// The key of an element's own text.
inline constexpr std::string_view kXmlText = "#text";

/// Takes UTF-8 text. An element becomes a table, under its name, of its attributes (as text) and its
/// children; a name may repeat. A layer's `<tile gid="..."/>` elements are packed. No DOCTYPE or entity is
/// followed.
formats::Document parse_xml(std::string_view text, const std::string& name);

}  // namespace foothold::importers
