#include "tools/play/sources/workshop.hpp"

#include <filesystem>

#include "cli/replace_file.hpp"
#include "foothold/error.hpp"
#include "foothold/files.hpp"
#include "shared/content/formats/own_world.hpp"
#include "shared/content/formats/settings_writer.hpp"

namespace foothold::play {
namespace {

using namespace std::chrono_literals;

constexpr Time kLookEvery = 200ms;

World first_world(cli::WorldFlags files, const std::optional<World>& own) {
  files.own = own;
  return files.world();
}

}  // namespace

Workshop::WatchedFile::WatchedFile(std::string path) : path_(std::move(path)) { changed(); }

bool Workshop::WatchedFile::changed() {
  // A missing file has a time and a size of its own, so that its loss and its return both count.
  std::error_code ignored;
  const decltype(time_and_size_) now{
      std::filesystem::last_write_time(path_, ignored).time_since_epoch().count(),
      std::filesystem::file_size(path_, ignored)};
  return std::exchange(time_and_size_, now) != now;
}

Workshop::Workshop(cli::WorldFlags files, const std::optional<World>& own, int characters)
    : files_(std::move(files)), characters_(characters), world_(first_world(files_, own)) {
  check(world_);
}

Level Workshop::level_for(const Settings& settings) const {
  return load_level(files_.level, {files_.rules, files_.level_name, settings.contact.enabled});
}

void Workshop::check(const World& world) const {
  if (world.level().spawns.empty()) throw InputError("spawns", "the level has no spawn point", files_.level);
  if (world.settings().contact.enabled && characters_ > kMaxContactCharacters) {
    throw InputError("--bots", "a room with contact takes at most " + std::to_string(kMaxContactCharacters) +
                                   " characters, and there are " + std::to_string(characters_));
  }
}

void Workshop::tune(const Settings& settings) {
  try {
    World tuned = formats::with_profiles_of(world_, world_.level(), settings);
    check(tuned);
    world_ = std::move(tuned);
    changes_.settings = unsaved_ = true;
    announcement_.reset();
  } catch (const InputError& error) {
    announce(Notice::Tone::warning, "This setting cannot be used", error.what());
  }
}

void Workshop::save() {
  const std::string path = save_path();
  try {
    cli::replace_file(path, formats::settings_text(world_.settings()));
  } catch (const std::runtime_error& error) {
    announce(Notice::Tone::failure, "Not saved", error.what());
    return;
  }
  files_.config = path;
  config_file_ = WatchedFile(path);
  unsaved_ = stale_.settings = false;
  // A level that waited for a broken config file may now load.
  load_stale_files();
  announce(Notice::Tone::news, "Saved", path);
}

void Workshop::reload() { forced_ = true; }

Workshop::Changes Workshop::update(Time elapsed) {
  announcement_time_left_ -= elapsed;
  if (announcement_time_left_ <= Time{}) announcement_.reset();

  until_look_ -= elapsed;
  if (until_look_ <= Time{} || forced_) {
    until_look_ = kLookEvery;
    const bool forced = std::exchange(forced_, false);
    const bool rules = rules_file_.changed();
    const bool level = level_file_.changed() || rules || (forced && !files_.level.empty());
    const bool config = config_file_.changed() || (forced && !files_.config.empty());
    stale_ = {stale_.level || level, stale_.settings || config};
    if (level || config) load_stale_files();
  }
  return std::exchange(changes_, {});
}

std::string Workshop::save_path() const {
  if (!files_.config.empty()) return files_.config;
  std::string path = "settings.toml";
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(path, ignored); ++number) {
    path = "settings-" + std::to_string(number) + ".toml";
  }
  return path;
}

std::vector<Notice> Workshop::notices() const {
  std::vector<Notice> notices;
  if (broken_file_) notices.push_back(*broken_file_);
  if (announcement_) notices.push_back(*announcement_);
  return notices;
}

// Both files are tried together, since one may need the other: a level's new surface, say.
void Workshop::load_stale_files() {
  broken_file_.reset();
  if (!stale_.level && !stale_.settings) return;
  try {
    Settings settings = stale_.settings ? load_settings(files_.config) : world_.settings();
    // A map gives crates and triggers only with contact.
    if (!files_.level.empty() && settings.contact.enabled != world_.settings().contact.enabled)
      stale_.level = true;
    Level level = stale_.level ? level_for(settings) : world_.level();
    World loaded = playable(std::move(level), std::move(settings), world_);
    check(loaded);
    world_ = std::move(loaded);
  } catch (const InputError& error) {
    broken_file_ = Notice{Notice::Tone::failure, "Not reloaded: the old one stays", error.what()};
    if (announcement_ && announcement_->tone == Notice::Tone::news) announcement_.reset();
    return;
  }
  announce(Notice::Tone::news, "Reloaded", stale_.level ? files_.level : files_.config);
  changes_ = {changes_.level || stale_.level, changes_.settings || stale_.settings};
  if (stale_.settings) unsaved_ = false;
  stale_ = {};
}

World Workshop::playable(Level level, Settings settings, const World& old) const {
  try {
    return formats::with_profiles_of(old, std::move(level), std::move(settings));
  } catch (const InputError& error) {
    throw InputError(error.place(), error.cause(),
                     files_.level.empty() ? "the built-in level" : files_.level);
  }
}

void Workshop::announce(Notice::Tone tone, std::string title, std::string reason) {
  announcement_ = Notice{tone, std::move(title), std::move(reason)};
  announcement_time_left_ = tone == Notice::Tone::news ? 2s : 8s;
}

}  // namespace foothold::play
