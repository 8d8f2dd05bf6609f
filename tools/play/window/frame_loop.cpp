#include "tools/play/window/frame_loop.hpp"

#include <SDL_events.h>
#include <SDL_timer.h>

#include <ctime>
#include <iostream>

#include "tools/play/view/trace.hpp"
#include "tools/play/window/window.hpp"

namespace foothold::play {
namespace {

constexpr Time kSixtieth{16'667};
/// For a screen that does not make the window wait.
constexpr Time kShortestFrame{4'000};

double cpu_ms() { return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC; }

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.empty() ? 0 : values[values.size() / 2];
}

class FrameLoop {
 public:
  FrameLoop(Source& source, View& view, const LoopOptions& options)
      : source_(source),
        view_(view),
        options_(options),
        window_(options.width, options.height, options.frames > 0),
        screen_(source, view, options.page) {}

  FrameCost run() {
    std::int64_t frames = 0;
    for (bool last = false; !last;) {
      const Time elapsed = wait_for_frame();
      ++frames;
      last = !handle_events() || frames == options_.frames;
      frame(elapsed, last);
    }
    return {frames, window_.renderer_name(), median(update_ms_), median(draw_ms_), median(render_ms_)};
  }

 private:
  Time wait_for_frame() {
    if (options_.frames > 0 && source_.playhead() != nullptr) return kSixtieth;
    const Time wait = began_ + (options_.frames > 0 ? kSixtieth : kShortestFrame) - steady_now();
    if (wait > Time{})
      SDL_Delay(static_cast<Uint32>(std::chrono::ceil<std::chrono::milliseconds>(wait).count()));
    const Time before = std::exchange(began_, steady_now());
    return began_ - before;
  }

  /// False when the player quits.
  bool handle_events() {
    for (SDL_Event event; window_.poll(event);) {
      if (event.type == SDL_MOUSEBUTTONDOWN) screen_.click({1.0 * event.button.x, 1.0 * event.button.y});
      const std::optional<Command> command = controls_.handle(event);
      if (command == Command::quit) return false;
      if (command) screen_.obey(*command);
    }
    return true;
  }

  void frame(Time elapsed, bool last) {
    lap_began_ = cpu_ms();
    window_.begin_frame();
    screen_.lay_out();
    const Input input = controls_.take_input();
    source_.update(elapsed, input);
    view_.update(source_.scene(), input, to_seconds(elapsed));
    end_lap(update_ms_);

    screen_.draw(controls_.uses_gamepad());
    end_lap(draw_ms_);

    window_.render();
    if (last && !options_.screenshot.empty()) window_.save_picture(options_.screenshot);
    window_.present();
    end_lap(render_ms_);
    if (options_.trace) std::cout << trace_of(source_.scene(), view_) << '\n' << std::flush;
  }

  void end_lap(std::vector<double>& laps) {
    const double began = std::exchange(lap_began_, cpu_ms());
    if (options_.frames > 0) laps.push_back(lap_began_ - began);
  }

  Source& source_;
  View& view_;
  const LoopOptions& options_;
  Window window_;
  Screen screen_;
  Controls controls_;
  Time began_ = steady_now();
  double lap_began_ = 0;
  std::vector<double> update_ms_;
  std::vector<double> draw_ms_;
  std::vector<double> render_ms_;
};

}  // namespace

FrameCost run_window(Source& source, View& view, const LoopOptions& options) {
  return FrameLoop(source, view, options).run();
}

}  // namespace foothold::play
