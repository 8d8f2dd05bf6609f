// Recordings of a room, or of one client's side of it: making them, playing them, and explaining corrections.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "foothold/contact.hpp"
#include "foothold/controller.hpp"
#include "foothold/network.hpp"

namespace foothold {

struct RecorderOptions {
  /// The most that the folder's recordings may take, older ones included. None is ever deleted.
  std::uint64_t max_bytes = std::uint64_t{1} << 30;
  /// A tick waits for a slow disk, instead of its recording stopping. Only for a virtual clock.
  bool wait_for_disk = false;
  /// A recording has stopped early. It is called on the recorder's thread, and must not throw.
  /// A player may have chosen the room's name: treat it as untrusted text.
  std::function<void(const std::string& room, const std::string& cause)> on_stop{};
};

struct RecorderStats {
  std::uint64_t bytes = 0;    ///< Written.
  std::uint64_t stopped = 0;  ///< Recordings that a disk or the cap has cut short.
};

struct RecorderInternals;

/// A folder of recordings, and the thread that writes them. Give it to any number of servers and clients,
/// in their options. Any thread may use it.
class Recorder {
 public:
  /// Makes the folder, whose path is UTF-8. Throws `InputError` when it cannot, or may not write there.
  explicit Recorder(const std::string& folder, RecorderOptions options = {});
  /// Waits until all is written.
  ~Recorder();

  [[nodiscard]] RecorderStats stats() const;

 private:
  friend RecorderInternals;

  std::unique_ptr<RecorderInternals> internals_;
};

struct ReplayInfo {
  std::string room;              ///< Untrusted text, as are the next two.
  std::string release;           ///< Of Foothold, that made it.
  std::string game_version;      ///< The `Abilities::version` that it was made with.
  bool lacks_abilities = false;  ///< It was made with other abilities than those given, so expect divergence.
  bool by_client = false;        ///< It holds one character as its client predicted it, or with contact all.
  bool cut_short = false;        ///< It was never closed, and opens as far as it is whole.
  Tick first;
  Tick last;
};

/// A character after a tick.
struct ReplayCharacter {
  PlayerId id{};
  Input input;
  CharacterState state;
  GameState game;
  GroundReport ground;
  Events events;
};

/// Someone's coming or going. A client's recording has only `named`. Join data is never recorded.
struct AttendanceNote {
  enum class Kind : std::uint8_t { playing, watching, named, dropped, resumed, left };

  Kind kind = Kind::playing;
  Tick tick{};
  PlayerId player{};
  PlayerId party{};    ///< Whoever opened its connection.
  std::string name{};  ///< Untrusted text, as are the next two.
  std::string transport{};
  std::string other_room{};  ///< That the game moved it from, or with `left` to.
  Reason reason = Reason::none;
};

/// Simulating gave something other than what was recorded, somewhere from `first` to `last`.
struct Divergence {
  PlayerId player{};  ///< `none` in a room with contact, which has one hash for all.
  Tick first;
  Tick last;
};

/// Why a client had to correct its prediction.
struct Explanation {
  enum class Cause : std::uint8_t { input_lost, server_push, shape_changed, not_deterministic, other_input };

  /// Lengths are in metres, and speeds in metres a second.
  struct Field {
    std::string name;
    std::string predicted;
    std::string actual;
  };

  Cause cause = Cause::input_lost;
  std::string detail;  ///< For people.
  Tick tick;           ///< The first that is known to be wrong...
  Tick right_until;    ///< ...and the last that nothing speaks against: mostly the one before.
  Tick compared;       ///< The tick of `fields`: the first wrong one whose true state is known.
  std::vector<Field> fields;
  // Of `other_input`: whose input the client guessed wrong, and the first tick on which that mattered.
  PlayerId other = PlayerId::none;
  Tick other_tick{};
  Input guessed_input{};
  Input actual_input{};
};

struct ReplayInternals;

/// Plays a recording by simulating it again. Whatever that gives, it snaps to each stored state.
/// It serves one thread at a time. What it returns by reference or span lasts until it next moves.
class Replay {
 public:
  /// It stands at the first tick. Throws `InputError` for a file that is damaged, newer, or no recording.
  explicit Replay(const std::string& path, Abilities abilities = {});
  ~Replay();
  Replay(Replay&&) noexcept;
  Replay& operator=(Replay&&) noexcept;

  [[nodiscard]] const ReplayInfo& info() const;

  /// To the next tick that has a character, or with contact the next that is recorded. False at the last.
  bool step();
  /// To any tick, cut to the recording's range. It simulates a few seconds at most.
  void seek(Tick tick);
  /// Plays from the first tick, and stops at the first divergence or else at the last tick.
  std::optional<Divergence> verify();

  [[nodiscard]] Tick tick() const;
  /// It changes when the room's level does.
  [[nodiscard]] const World& world() const;
  /// Good for `tick()`. It is always the same object.
  [[nodiscard]] std::shared_ptr<const ShapeSwitches> switches() const;
  /// In the order that they came. With contact, in the order of their slots.
  [[nodiscard]] std::span<const ReplayCharacter> characters() const;
  // These three are empty, or all zero, in a room without contact.
  [[nodiscard]] std::span<const Crate> crates() const;
  [[nodiscard]] std::span<const Projectile> projectiles() const;
  [[nodiscard]] const RoomData& room_data() const;
  /// Of the whole recording, in order.
  [[nodiscard]] std::span<const AttendanceNote> attendance() const;
  /// As it was at `tick()`. Empty if it had none.
  [[nodiscard]] std::string_view name_of(PlayerId id) const;
  /// The earliest in all that has been played so far.
  [[nodiscard]] std::optional<Divergence> divergence() const;

  /// One for each correction in a client's recording. It needs no abilities.
  [[nodiscard]] std::vector<Explanation> explain() const;
  /// The ticks of that element of `explain()` as the server ran them, as a `foothold sim` scenario.
  /// Throws `std::out_of_range`.
  [[nodiscard]] std::string scenario(std::size_t correction) const;

 private:
  friend ReplayInternals;

  std::unique_ptr<ReplayInternals> internals_;
};

}  // namespace foothold
