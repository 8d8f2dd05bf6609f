#include "tools/play/window/frame_loop.hpp"

#include <SDL_events.h>
#include <SDL_timer.h>

#include <ctime>
#include <filesystem>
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
  FrameLoop(Source& source, View& view, const Setup& setup, const LoopOptions& options)
      : source_(source),
        view_(view),
        options_(options),
        autoplay_(setup.autoplay),
        window_(options.width, options.height, options.frames > 0),
        screen_(source, view, setup, options.page),
        controls_(setup.players, setup.game.buttons.size()) {}

  FrameCost run() {
    std::int64_t frames = 0;
    for (bool last = false; !last;) {
      const Time elapsed = wait_for_frame();
      ++frames;
      last = !handle_events() || frames == options_.frames;
      frame(elapsed, picture_path(frames, last));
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

  /// Empty for a frame that is not saved.
  [[nodiscard]] std::string picture_path(std::int64_t frame, bool last) const {
    if (options_.screenshots == 0) return last ? options_.screenshot : "";
    if (frame <= options_.frames - options_.screenshots) return "";
    // With as many digits as the last, so that the names sort.
    std::string number = std::to_string(frame);
    number.insert(0, std::to_string(options_.frames).size() - number.size(), '0');
    std::string path = options_.screenshot;
    return path.insert(path.size() - std::filesystem::path(path).extension().string().size(), "-" + number);
  }

  [[nodiscard]] Stance stance_of(std::optional<PlayerId> id) const {
    const Scene& scene = source_.scene();
    const PlayerView* player = find_player(scene, id);
    if (player == nullptr || !scene.world) return {};
    const Bounds body = bounds_of(*player, *scene.world);
    return {player->state.facing, view_.camera.to_pixels(between(body.min, body.max, 0.5))};
  }

  void frame(Time elapsed, const std::string& picture) {
    lap_began_ = cpu_ms();
    window_.begin_frame();
    screen_.lay_out();
    const Input input = controls_.take_input(0, stance_of(source_.scene().self));
    source_.set_second_input(controls_.take_input(1, stance_of(source_.scene().second)));
    source_.look(view_.outlook());
    source_.update(elapsed, input);
    view_.update(source_.scene(), autoplay_ ? std::nullopt : std::optional(input), to_seconds(elapsed));
    end_lap(update_ms_);

    screen_.draw(controls_.uses_gamepad());
    end_lap(draw_ms_);

    window_.render();
    if (!picture.empty()) window_.save_picture(picture);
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
  bool autoplay_;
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

FrameCost run_frames(Source& source, View& view, const Setup& setup, const LoopOptions& options) {
  return FrameLoop(source, view, setup, options).run();
}

}  // namespace foothold::play
