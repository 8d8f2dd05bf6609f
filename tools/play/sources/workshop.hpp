#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/world_flags.hpp"
#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// The world of an offline game, as its files and the sliders change it. A change that cannot be used leaves
/// the world as it was, and gives a notice.
class Workshop {
 public:
  struct Changes {
    bool level = false;
    bool settings = false;
  };

  /// `own` is a game's, and stands in for each file that is not given, unless a built-in world is named.
  /// Throws `InputError`.
  Workshop(cli::WorldFlags files, const std::optional<World>& own, int characters);

  void tune(const Settings& settings);
  /// Writes the settings to `save_path()`, which is watched from then on.
  void save();
  /// Reads every file at the next update, changed or not.
  void reload();
  /// Reloads the files that have changed. Returns what is new since the last call.
  Changes update(Time elapsed);

  [[nodiscard]] const World& world() const { return world_; }
  /// The config file. Without one, a name that no file in the working folder has.
  [[nodiscard]] std::string save_path() const;
  [[nodiscard]] bool unsaved() const { return unsaved_; }
  [[nodiscard]] std::vector<Notice> notices() const;

 private:
  class WatchedFile {
   public:
    explicit WatchedFile(std::string path);
    /// Since the last call.
    bool changed();

   private:
    std::string path_;
    std::pair<std::int64_t, std::uintmax_t> time_and_size_{};
  };

  void load_stale_files();
  [[nodiscard]] Level level_for(const Settings& settings) const;
  void check(const World& world) const;
  [[nodiscard]] World playable(Level level, Settings settings, const World& old) const;
  void announce(Notice::Tone tone, std::string title, std::string reason);

  cli::WorldFlags files_;
  std::size_t characters_;
  // Before the world, so that a change during its loading is noticed.
  WatchedFile level_file_{files_.level};
  WatchedFile rules_file_{files_.rules};
  WatchedFile config_file_{files_.config};
  World world_;
  Changes changes_;
  Changes stale_;  // Files that have changed, and have not been loaded since.
  bool forced_ = false;
  bool unsaved_ = false;
  Time until_look_{};
  std::optional<Notice> broken_file_;
  std::optional<Notice> announcement_;
  Time announcement_time_left_{};
};

}  // namespace foothold::play
