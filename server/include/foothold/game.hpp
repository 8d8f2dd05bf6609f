// A game's own rules, on the server.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "foothold/controller.hpp"
#include "foothold/network.hpp"
#include "foothold/prop.hpp"

namespace foothold {

/// A character after the last tick that it has run, and after what the game has done to it since. That tick
/// is the room's, or up to the grace time earlier while the player's input is late.
struct CharacterView {
  PlayerId id{};
  Tick tick;
  CharacterState state;
  GameState game;
  GroundReport ground;
  Area body;
  Input input;  ///< Of that tick.
  /// The `input.buttons` that the tick before did not have. None while it is frozen.
  std::uint16_t pressed = 0;
};

struct CharacterHit {
  PlayerId id{};
  Area body;          ///< As it was seen.
  Position position;  ///< Where a ray enters the body; for an overlap, the feet.
};

/// Makes a prop a Box2D body, which falls, meets the level and other bodies, and is pushed by characters.
struct PropBody {
  Point size{1, 1};          ///< 0.05 to 50 m each way.
  bool round = false;        ///< A circle of diameter `size.x`.
  double mass = 10;          ///< 0.01 to 100,000 kg. A character has 70.
  double friction = 0.5;     ///< 0 to 10.
  double bounce = 0;         ///< 0 to 1.
  double gravity_scale = 1;  ///< -10 to 10, x `jump.gravity`.
};

/// A person who is in a room or asks to be, to play or to watch.
struct Attendee {
  PlayerId id{};
  /// Whoever opened the connection. It is `id`, unless this one was added with `Client::add_local_player`.
  PlayerId party{};
  std::string name{};                      ///< The token's, or else the client's: untrusted text.
  std::vector<std::uint8_t> join_data{};   ///< From the client. Anyone can send anything: check it.
  std::vector<std::uint8_t> token_data{};  ///< From the backend, in the party's token.
  bool is_spectator = false;
  bool is_connected = true;     ///< False from a drop until it resumes.
  std::string transport{};      ///< The name of one of `ServerOptions::transports`; empty for the first.
  std::string previous_room{};  ///< Empty unless the game moved it here...
  std::vector<std::uint8_t> handover{};  ///< ...with this.
};

class GameHost;

/// What a game can see and do in its room. Use it only from that room's `Game`: its constructor and hooks.
///
/// A call about a character or a prop that is not there does nothing, and gives false or nothing. An argument
/// out of range throws `InputError`.
class GameRoom {
 public:
  GameRoom(const GameRoom&) = delete;
  GameRoom& operator=(const GameRoom&) = delete;

  /// A player may have chosen it: treat it as untrusted text.
  [[nodiscard]] const std::string& name() const;
  /// The tick that is running, or about to.
  [[nodiscard]] Tick tick() const;
  [[nodiscard]] const World& world() const;
  /// For probes, rays and fall prediction in the room's world, with its shapes as they are switched. It
  /// meets no crate and no character: for one that stands on those, read `CharacterView::ground`.
  [[nodiscard]] Controller& controller();

  /// Players and AI.
  [[nodiscard]] std::vector<PlayerId> characters() const;
  [[nodiscard]] std::optional<CharacterView> character(PlayerId id) const;

  // These act at once on the state that `character` shows. A player feels one as a correction, a round trip
  // and more after the press that caused it, so what must feel instant belongs in an ability. Each is false
  // where the `Controller`'s function of that name is.
  bool teleport(PlayerId id, Position feet);
  bool launch(PlayerId id, Velocity velocity);
  /// Adds to its velocity, as a blow does.
  bool push(PlayerId id, Velocity change);
  /// It ignores its input and hangs where it is before the tick `until`, which its client then predicts.
  /// `tick()` lets it go now.
  bool freeze(PlayerId id, Tick until);
  bool respawn(PlayerId id);
  bool set_spawn(PlayerId id, Position feet);
  bool set_profile(PlayerId id, ProfileId profile);
  /// Replaces `GameState::bytes` with those of `game`.
  bool set_game_state(PlayerId id, const GameState& game);

  /// Adds a character that the game drives. Empty when the place is blocked, or the room has its
  /// `ServerOptions::ai_characters`. With contact, players and AI are at most 64, a full room included.
  std::optional<PlayerId> add_ai(Position feet);
  /// What an AI character holds from the next tick on.
  bool set_input(PlayerId id, Input input);
  /// At the end of this tick, an AI character is removed, or a person is, with `Reason::kicked`. Messages
  /// that were sent to it before get a second to arrive. Others on its connection stay.
  bool kick(PlayerId id);

  /// Players and spectators, with those who have been let in and are still loading the level.
  [[nodiscard]] std::vector<PlayerId> attendees() const;
  /// Null for AI. It lasts until the hook returns.
  [[nodiscard]] const Attendee* attendee(PlayerId id) const;
  /// Of a person or an AI character. The name must be as `kMaxPlayerNameBytes` says.
  bool set_name(PlayerId id, const std::string& name);

  // These three act at the end of this tick, or else `Game::on_refused` says why not. The person keeps its
  // id, its name, its `GameState::bytes` and, if it fits, its profile.
  /// A player gives up its seat and its character. False unless it is a player.
  bool make_spectator(PlayerId id);
  /// False unless it is a spectator.
  bool make_player(PlayerId id);
  /// Takes everyone on this person's connection to another room, which opens if it must. With no name, that
  /// is any other with space. Its game is asked as for a newcomer, and finds `handover`, of up to
  /// `kMaxGameMessageBytes`, in this person's `Attendee`. False for this room's own name.
  bool move(PlayerId id, const std::string& room, Bytes handover = {});

  /// The characters whose bodies touch `area`. With a `viewer`, the others are where that player's screen
  /// showed them during its last tick, going back by at most `ServerOptions::max_rewind`, and the viewer is
  /// left out.
  [[nodiscard]] std::vector<CharacterHit> overlapping(Area area, std::optional<PlayerId> viewer = {}) const;
  /// The first character between two points, in the same way. Empty if a solid comes first; a crate is none.
  [[nodiscard]] std::optional<CharacterHit> cast_ray(Position from, Position to,
                                                     std::optional<PlayerId> viewer = {}) const;

  /// The shape is on or off from the tick `from`, which is at most an hour ahead, or from the next if that
  /// is later. Half a second's notice lets clients predict it. A character that a solid appears on is
  /// nudged out of it, or else crushed.
  /// Any number of shapes may be off, or be switched in one tick. Of switches for later than the next tick, a
  /// room takes two for each shape of its level, and 16,384 more.
  void switch_shape(ShapeId shape, bool on, Tick from = {});
  [[nodiscard]] bool is_on(ShapeId shape) const;
  /// At the end of this tick, props, AI characters and switches go, and the players start again at the new
  /// level's spawn points, keeping their `GameState` and, if it fits, their profile. The world needs a spawn
  /// point, and the room's tick rate.
  void change_level(World world);

  // In a room with contact, after its last tick. Elsewhere there are none, and the data is all zero.
  [[nodiscard]] std::span<const Crate> crates() const;
  [[nodiscard]] std::span<const Projectile> projectiles() const;
  [[nodiscard]] const RoomData& room_data() const;
  /// Writes into `RoomData::bytes`. `room_data` shows it at once, and the room's next tick has it. Only what
  /// changes is sent. False without `Abilities::room_tick`.
  bool set_room_data(std::size_t offset, Bytes bytes);

  /// `prop.id` is ignored. Empty when the room has `kMaxProps`.
  std::optional<PropId> add_prop(const Prop& prop, const std::optional<PropBody>& body = {});
  [[nodiscard]] std::optional<Prop> prop(PropId id) const;
  /// Gives the prop `prop.id` this pose and data. Clients glide there: to make one jump, add another.
  bool set_prop(const Prop& prop);
  /// For a prop with a body, in metres a second, up to 100.
  bool set_prop_velocity(PropId id, Point velocity);
  /// A body that falls out of the level is removed too.
  bool remove_prop(PropId id);

  /// A reliable message. False if the person is not connected, or has been sent over 200 a second (after a
  /// burst of 400). One that is under way when a connection is lost is lost with it: see `Game::on_resume`.
  bool send(PlayerId id, Bytes message);
  /// The same to every player and spectator. False if any connected one was not sent it.
  bool broadcast(Bytes message);

 private:
  friend GameHost;
  explicit GameRoom(GameHost& host) : host_(host) {}

  GameHost& host_;
};

/// One room's rules. It is made when the room opens, and destroyed when its last person has gone.
///
/// A room's hooks never run at the same time, but with `ServerOptions::threads` over 1, different rooms' do.
/// An exception from a hook or the constructor ends that room: its players are told `Reason::room_failed`.
class Game {
 public:
  virtual ~Game() = default;

  /// The room has just opened, or changed its level: the place to add props and AI.
  virtual void on_level() {}
  /// The player's character has appeared.
  virtual void on_join(PlayerId /*player*/) {}
  /// A player or a spectator is back on a new connection, and may have missed messages.
  virtual void on_resume(PlayerId /*player*/) {}
  /// The character is about to go, and can still be looked at; its player gets no more messages. This is
  /// called when the server shuts down too.
  virtual void on_leave(PlayerId /*player*/, Reason /*reason*/) {}
  /// From a player or a spectator. Anyone can send anything: check it.
  virtual void on_message(PlayerId /*player*/, Bytes /*message*/) {}

  // These follow each tick of each character, in this order. That tick is final: nothing is taken back.
  /// With contact, a room's own events follow those of all its characters; `character` may then be `none`.
  virtual void on_event(PlayerId /*character*/, const Event& /*event*/) {}
  virtual void on_exit(PlayerId /*character*/, MarkerId /*marker*/) {}
  virtual void on_enter(PlayerId /*character*/, MarkerId /*marker*/) {}
  virtual void on_step(const CharacterView& /*character*/) {}

  /// A character and a prop's body have begun to touch.
  virtual void on_bump(PlayerId /*character*/, PropId /*prop*/) {}
  /// Once a tick, after the characters and the bodies have moved, and before the snapshots are written.
  virtual void on_tick() {}

  /// Someone asks to come in. To refuse, return the reason, of which its client gets 200 bytes. One who named
  /// no room is then offered to the next. `on_join` or `on_spectator_join` follows only if it loads the
  /// level.
  virtual std::optional<std::string> on_join_request(const Attendee& /*applicant*/) { return std::nullopt; }
  virtual void on_spectator_join(PlayerId /*spectator*/) {}
  virtual void on_spectator_leave(PlayerId /*spectator*/, Reason /*reason*/) {}
  /// The connection of a player or a spectator is lost. Either it resumes in time, or it leaves.
  virtual void on_drop(PlayerId /*person*/) {}
  /// A move or a change of role could not be done. `detail` is the other room's, for `Reason::refused`.
  virtual void on_refused(PlayerId /*person*/, Reason /*reason*/, const std::string& /*detail*/) {}
};

}  // namespace foothold
