#include "bindings/c/tools/overlay.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

GizmoColour unpacked(std::uint32_t colour) {
  const auto part = [colour](int shift) { return static_cast<std::uint8_t>(colour >> shift); };
  return {part(24), part(16), part(8), part(0)};
}

}  // namespace

foothold_result foothold_overlay_box(foothold_overlay* overlay, foothold_point corner,
                                     foothold_point opposite, uint32_t colour) {
  return with(overlay, [&](Overlay& self) {
    self.box(point_of(corner, "corner"), point_of(opposite, "opposite"), unpacked(colour));
  });
}

foothold_result foothold_overlay_line(foothold_overlay* overlay, foothold_point from, foothold_point to,
                                      double width, uint32_t colour) {
  return with(overlay, [&](Overlay& self) {
    self.line(point_of(from, "from"), point_of(to, "to"), finite_number(width, "width"), unpacked(colour));
  });
}

foothold_result foothold_overlay_text(foothold_overlay* overlay, foothold_point bottom_centre,
                                      const char* words, uint32_t colour) {
  return with(overlay, [&](Overlay& self) {
    self.text(point_of(bottom_centre, "bottom_centre"), std::string(required_text(words, "words")),
              unpacked(colour));
  });
}

foothold_result foothold_overlay_caption(foothold_overlay* overlay, const char* words, uint32_t colour) {
  return with(overlay, [&](Overlay& self) {
    self.caption(std::string(required_text(words, "words")), unpacked(colour));
  });
}

foothold_result foothold_overlay_colour_of(foothold_overlay* overlay, foothold_player_id character,
                                           uint32_t* colour) {
  return with(overlay, [&](Overlay& self) {
    const auto [red, green, blue, alpha] = self.colour_of(PlayerId{character});
    required(colour, "colour") =
        std::uint32_t{red} << 24 | std::uint32_t{green} << 16 | std::uint32_t{blue} << 8 | alpha;
  });
}
