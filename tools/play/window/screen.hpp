#pragma once

#include <cstdint>

#include "tools/play/sources/setup.hpp"
#include "tools/play/view/view.hpp"
#include "tools/play/window/controls.hpp"

namespace foothold::play {

enum class Page : std::uint8_t { inspector, tuning, network };

/// Lays out and draws a source, and carries out the player's commands. Use it within a window's frame.
class Screen {
 public:
  /// Without a page, the side panel starts hidden.
  Screen(Source& source, View& view, const Setup& setup, std::optional<Page> page);

  /// Tells the camera how much room it has.
  void lay_out();
  void obey(Command command);
  void click(Point pixels);
  void draw(bool gamepad);

 private:
  void turn_to(Page page);
  void draw_panel();
  void draw_page();

  Source& source_;
  View& view_;
  const Setup& setup_;
  Page page_;
  bool shows_panel_;
};

}  // namespace foothold::play
