#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "client/connection.hpp"
#include "client/match.hpp"
#include "client/recording/client_recording.hpp"
#include "client/remote/known_players.hpp"

namespace foothold {

/// What is behind a `Client`: one person on a connection.
struct ClientHandle {
  ClientHandle(std::shared_ptr<ClientInternals> connection, const std::string& name, Bytes join_data);
  ClientHandle(const ClientHandle&) = delete;
  ClientHandle& operator=(const ClientHandle&) = delete;
  ~ClientHandle();

  [[nodiscard]] bool is_predicting() const;

  std::shared_ptr<ClientInternals> shared;
  std::shared_ptr<LocalPerson> person;
};

/// What the clients of one connection share.
struct ClientInternals {
  static ClientHandle& handle_of(const Client& client) { return *client.handle_; }
  static ClientInternals& of(const Client& client) { return *client.handle_->shared; }

  ClientInternals(std::unique_ptr<Transport> transport, ClientOptions options)
      : connection(std::move(transport), std::move(options), party, stats) {}

  /// Null unless it is in a room with contact.
  [[nodiscard]] PredictedRoom* room() const { return match ? match->room() : nullptr; }
  /// The character that a spectator follows, or `none`.
  [[nodiscard]] PlayerId followed() const;

  void update(Time now);
  void take(Connection::Incoming incoming, Time now);
  /// Begins a new match, in the level that the connection has just got.
  void begin_match();
  void follow_seating();
  void take_message(GameMessage message);
  void release_messages();
  void take_roster(const RosterChanges& changes);
  void finish_frame();

  ClientStats stats;
  RemoteErrors remote_errors;
  std::vector<ClientEvent> events;
  std::vector<GameMessage> early_messages;  ///< They are about a level that is still on its way.
  std::shared_ptr<ShapeSwitches> switches = std::make_shared<ShapeSwitches>();
  KnownPlayers players;
  std::vector<LocalPerson*> with_clients;  ///< Oldest first, whether or not they have ended.
  LocalParty party;
  Connection connection;
  std::unique_ptr<ClientRecording> recording;
  std::optional<Match> match;
  bool draws_ahead = true;
  bool has_had_several = false;
  std::optional<PlayerId> wants_to_follow = PlayerId::none;  ///< Empty: it looks at `looks_at`.
  Position looks_at{};
};

}  // namespace foothold
