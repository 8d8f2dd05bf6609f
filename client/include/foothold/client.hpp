#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "foothold/controller.hpp"
#include "foothold/prop.hpp"
#include "foothold/transport.hpp"

namespace foothold {

class Recorder;

struct ClientOptions {
  std::string room{};    ///< At most 64 bytes. Empty: any with space. A token's room wins.
  std::string ticket{};  ///< An earlier client's `ticket()`, to resume its character.
  /// A world that the game already has. If the server's is the same, it is not downloaded.
  std::optional<World> known_world{};
  Time timeout = std::chrono::seconds(15);  ///< This much silence ends the connection.
  /// The same as the server's.
  Abilities abilities{};
  /// From foothold/replay.hpp. It gets a file of what this client predicted, and what it was told.
  std::shared_ptr<Recorder> recorder{};
  /// For bots: it takes in every snapshot, but has no `others()` or `props()`. That saves most of its work,
  /// except in a room with contact.
  bool blind = false;
  /// In a room with contact: 0 to 30 ticks from a press until it shows. Empty: 2 to 4, by the round trip.
  std::optional<int> input_delay{};
  std::string name{};                     ///< As `kMaxPlayerNameBytes` says. A token's name wins.
  std::vector<std::uint8_t> join_data{};  ///< For the room's game: up to `kMaxJoinDataBytes`.
  bool spectate = false;                  ///< Join with no character.
  /// For gamepads: an axis ignores changes of up to 4% of its travel, which saves everyone's bandwidth. It
  /// adds no delay, and a stick that is let go or at its stop is exact.
  bool stick_filter = false;
};

enum class ClientStatus : std::uint8_t {
  connecting,  ///< Also while the room's next level comes.
  playing,
  reconnecting,  ///< The server has been silent for some seconds. Prediction goes on.
  disconnected,  ///< For good; `reason()` says why.
  watching,      ///< In a room as a spectator.
};

/// A character of the room, whether or not it is in view.
struct RoomPlayer {
  PlayerId id{};
  std::string name{};  ///< Valid UTF-8 without control characters, but anyone's choice. It may be empty.
};

/// A character as this frame should show it.
struct PlayerView {
  PlayerId id{};
  /// Metres: where to draw the centre of the body's lower edge, between ticks and with corrections faded.
  Point position;
  Tick tick;             ///< The tick that `position` is moving towards...
  CharacterState state;  ///< ...and the state after it.
  GroundReport ground;
  bool exact = false;  ///< It follows from inputs that the server applied. Otherwise it is a prediction.
  GameState game{};
  std::uint16_t aim = 0;  ///< The latest heard of, for drawing; another player's is to 1/1,024 of a turn.
};

/// A crate or a projectile as this frame should show it, in metres.
struct ObjectView {
  ObjectId id = ObjectId::none;
  ObjectKind kind = ObjectKind::crate;
  Point position{};  ///< Of its centre, between ticks and with corrections faded.
  Point size{};
  Point velocity{};  ///< A second.
  PlayerId owner = PlayerId::none;
  std::int32_t code = 0;
  int pushers = 0;
  bool upside_down = false;  ///< A crate that falls upward.
};

struct ClientEvent {
  enum class Kind : std::uint8_t {
    happened,   ///< `event` happened to `player`. Each is reported once, however often its tick is replayed.
    cancelled,  ///< A correction undid `event`, which was reported before exactly as it is here.
    entered,    ///< `player` has come into view, or into the room.
    left_view,
    left_room,
    /// `world()` is another one than before, or the first. What was said of the old one no longer holds.
    new_level,
    /// Only in a room with contact, where each `happened` is followed by this, `cancelled` or `new_level`.
    confirmed,
  };

  Kind kind = Kind::happened;
  PlayerId player{};
  Event event{};
};

struct ClientStats {
  std::uint64_t ticks = 0;        ///< Predicted, not counting replays.
  std::uint64_t corrections = 0;  ///< Times that the server's state differed from the prediction.
  std::uint64_t desyncs = 0;      ///< Differences that no lost input explains: always a bug.
  std::uint64_t late_inputs = 0;  ///< They reached the server after their tick.
  std::uint64_t lost_inputs = 0;  ///< The server never applied them.
  std::uint64_t snapshots = 0;
  std::uint64_t malformed_messages = 0;
  Time round_trip{};    ///< Now, with the waits for a server tick and a frame.
  Time lead{};          ///< How far the own character is ahead of the server's clock, as estimated...
  Time remote_delay{};  ///< ...and the others are behind it.
  Traffic traffic;
  // Only in a room with contact:
  double input_delay = 0;                 ///< Now, in ticks.
  std::uint64_t visible_corrections = 0;  ///< Frames in which new data moved the own character over 0.1 m.
};

struct ClientInternals;
struct ClientHandle;

/// One player's connection, with prediction. It has no thread and reads no clock: call `update` once a
/// frame, at any frame rate, from one thread at a time. What it returns by pointer, reference or span lasts
/// until the next `update`.
class Client {
 public:
  /// Throws `InputError` for an option out of range.
  explicit Client(std::unique_ptr<Transport> transport, ClientOptions options = {});
  /// Leaves the game.
  ~Client();
  Client(Client&&) noexcept;
  Client& operator=(Client&&) noexcept;

  /// What the player holds from now on. A press always reaches a tick, however soon it is released.
  void set_input(Input input);
  /// Receives, predicts the ticks that are due, sends, and works out what to draw at `now`.
  void update(Time now);

  /// A reliable message to the room's `Game`. False while the client is not in a room, or beyond 20 a second
  /// (after a burst of 40). One that is under way when a connection is lost is lost with it.
  /// Throws `InputError` unless it is 1 to `kMaxGameMessageBytes` long.
  bool send(Bytes message);
  /// Off, `self()` is shown as late as the others, as it would be without prediction. For comparison only.
  void set_prediction(bool on);

  /// Disconnects, but the server keeps the character for a new client with this one's `ticket()`. Local
  /// players that are added to that client before its first `update` take the others', in order.
  void suspend();

  /// One more player on this connection, who joins or is refused on its own, and leaves when its client is
  /// destroyed. Each has the rest among its `others()`, predicted like itself. They share one thread, and
  /// `stats()`. The oldest one's `update` serves them all, and the others' does nothing, so set every input
  /// first. Throws `InputError` for a name or data out of range.
  [[nodiscard]] Client add_local_player(const std::string& name = {}, Bytes join_data = {});

  // Where a spectator looks, which decides what a server with a `view` tells it. The later call counts.
  /// While that character is not in the room, it follows the first of `players()`, as it does at the start.
  void follow(PlayerId id);
  /// In metres.
  void look_at(Point place);
  /// One of `others()`. Null while it plays, looks at a place, or has nobody to follow in view.
  [[nodiscard]] const PlayerView* followed() const;

  [[nodiscard]] ClientStatus status() const;
  [[nodiscard]] Reason reason() const;
  /// With `Reason::refused`, the game's own words: one line of text.
  [[nodiscard]] const std::string& refusal() const;
  /// This player's or spectator's. It is `none` until the server has let it in.
  [[nodiscard]] PlayerId id() const;
  /// The round trip is over a second, or nothing has come for that long: expect corrections.
  [[nodiscard]] bool degraded() const;
  /// While it is `connecting`: how much of the level has come, from 0 to 1.
  [[nodiscard]] double download_progress() const;
  /// The server takes no new players, and will stop soon.
  [[nodiscard]] bool draining() const;
  [[nodiscard]] const std::string& room() const;
  /// A secret with which a new client, holding the same token, can resume this character.
  [[nodiscard]] const std::string& ticket() const;

  /// The room's level and settings; null until they have come.
  [[nodiscard]] const World* world() const;
  /// Null until play begins, and after that only while it is a spectator.
  [[nodiscard]] const PlayerView* self() const;
  [[nodiscard]] std::span<const PlayerView> others() const;
  /// Every player who has a character, and each AI character that has a name.
  [[nodiscard]] std::span<const RoomPlayer> players() const;
  /// Of one of those, or of one who has just left. Otherwise it is empty.
  [[nodiscard]] std::string_view name_of(PlayerId id) const;
  /// Those in view, where to draw them: in step with the others.
  [[nodiscard]] std::span<const Prop> props() const;
  /// In a room with contact, its crates and projectiles, as predicted.
  [[nodiscard]] std::span<const ObjectView> objects() const;
  /// The game's state of such a room, as predicted. Elsewhere it is all zero.
  [[nodiscard]] const RoomData& room_data() const;
  /// Those of the last `update`.
  [[nodiscard]] std::span<const ClientEvent> events() const;
  /// The messages from the room's `Game` that the last `update` received, in order.
  [[nodiscard]] std::span<const std::vector<std::uint8_t>> messages() const;
  /// Where the server last had the own character's feet, in metres. Empty until play begins.
  [[nodiscard]] std::optional<Point> confirmed_position() const;
  /// How far from its place in the level to draw a shape, in metres: zero for `none`, and until the
  /// world has come. Throws `std::out_of_range` for a shape that the level lacks.
  [[nodiscard]] Point draw_offset(ShapeId shape) const;
  /// Whether to draw a shape: false while the game has it switched off.
  [[nodiscard]] bool is_on(ShapeId shape) const;
  /// The room's, for a `Controller` of the game's own on this thread. Each `update` may change them.
  [[nodiscard]] std::shared_ptr<const ShapeSwitches> switches() const;
  [[nodiscard]] ClientStats stats() const;

 private:
  friend ClientInternals;

  explicit Client(std::unique_ptr<ClientHandle> handle);

  std::unique_ptr<ClientHandle> handle_;
};

}  // namespace foothold
