#include "tests/support/stage.hpp"

#include <algorithm>
#include <stdexcept>

#include "client/internals.hpp"
#include "foothold/files.hpp"
#include "server/internals.hpp"

namespace foothold::test {

using namespace std::chrono_literals;

std::optional<TransportEvent> Tap::poll(Time now) {
  while (const std::optional<TransportEvent> event = inner().poll(now)) {
    if (event->peer == dead_) continue;
    if (event->kind != TransportEvent::Kind::received || !on_receive ||
        on_receive(event->channel, event->data))
      return event;
  }
  return std::nullopt;
}

void Tap::send(PeerId peer, Channel channel, Bytes message) {
  peer_ = peer;
  if (peer != dead_ && (!on_send || on_send(channel, message))) inner().send(peer, channel, message);
}

void Tap::close(PeerId peer, Reason reason) {
  if (peer == PeerId::none) throw std::logic_error("a transport was asked to close no connection");
  if (peer != dead_) inner().close(peer, reason);
}

void Actor::play_as(const Bot& bot) {
  script = [player = bot](const PlayerView&) mutable { return player.next(); };
}

const PlayerView* Actor::other(PlayerId id) const {
  for (const PlayerView& view : client.others()) {
    if (view.id == id) return &view;
  }
  return nullptr;
}

int Actor::count(ClientEvent::Kind kind, PlayerId player, std::optional<EventType> type) const {
  return static_cast<int>(std::count_if(events.begin(), events.end(), [&](const ClientEvent& event) {
    return event.kind == kind && event.player == player && (!type || event.event.type == *type);
  }));
}

std::uint8_t Actor::slot() const { return ClientInternals::handle_of(client).person->place->slot.value(); }

void Actor::corrupt(const std::function<void(CharacterState&)>& change) {
  if (PredictedRoom* room = ClientInternals::of(client).room()) {
    RoomPredictor& predictor = *room->predictor();
    const Tick present = predictor.timeline().now();
    Keyframe keyframe = predictor.timeline().keyframe(predictor.confirmed());
    change(keyframe.states[slot()].character);
    predictor.timeline().restore(keyframe);
    return predictor.advance(present);
  }
  Timeline& timeline = ClientInternals::of(client).match->player(client.id())->predictor()->timeline();
  FullState state = timeline.pawn().state;
  change(state.character);
  timeline.restore(timeline.now(), {&state, 1});
}

const CharacterState* Actor::belief(Tick tick) {
  ClientInternals& internals = ClientInternals::of(client);
  if (!ClientInternals::handle_of(client).is_predicting()) return nullptr;
  const Timeline& timeline = internals.room() != nullptr
                                 ? internals.room()->predictor()->timeline()
                                 : internals.match->player(client.id())->predictor()->timeline();
  const std::size_t pawn = internals.room() != nullptr ? slot() : 0;
  return timeline.remembers(tick) ? &timeline.character_at(tick, pawn) : nullptr;
}

Stage::Stage(const World& world, const ServerOptions& options, std::uint64_t seed)
    : seed_(seed * 1'000),
      tick_rate_(world.settings().tick_rate),
      server_(std::in_place, world, network_.server(), options) {
  next_tick_ = server_->update(now_);
}

Actor& Stage::join(const Link& link, const ClientOptions& options) {
  auto simulated = std::make_unique<SimulatedLink>(network_.client(), link, ++seed_);
  SimulatedLink& link_handle = *simulated;
  auto tap = std::make_unique<Tap>(std::move(simulated));
  Tap& tap_handle = *tap;
  return actors_.emplace_back(
      Actor{link_handle, tap_handle, Client(std::move(tap), options), now_ + Time{seed_ * 3'701 % 16'000}});
}

Actor& Stage::settle(const Link& link, const ClientOptions& options) {
  Actor& actor = join(link, options);
  if (!run_until([&] { return actor.client.status() == ClientStatus::playing; }, 60s)) {
    throw std::runtime_error("the client did not join: " + std::string(describe(actor.client.reason())));
  }
  run_for(2s);
  return actor;
}

void Stage::leave(const Actor& actor) {
  actors_.remove_if([&](const Actor& each) { return &each == &actor; });
}

void Stage::run_frame(Actor& actor) {
  const PlayerView* self = actor.client.self();
  if (actor.script && self != nullptr && actor.scripted != self->tick) {
    actor.scripted = self->tick;
    actor.client.set_input(actor.script(*self));
  }
  // The link keeps true time, whatever the client's clock does: it ignores a time that has passed.
  actor.link.pump(now_);
  actor.client.update(Time{static_cast<std::int64_t>(static_cast<double>(now_.count()) * actor.clock_rate)} +
                      actor.clock_offset);
  actor.link.pump(now_);
  if (actor.keeps_events)
    actor.events.insert(actor.events.end(), actor.client.events().begin(), actor.client.events().end());
  actor.next_frame = now_ + Time{static_cast<std::int64_t>(1e6 / actor.frames_per_second)};
  if (actor.after_frame) actor.after_frame();
}

std::optional<Time> Stage::run_until(const std::function<bool()>& done, Time limit) {
  const Time start = now_;
  while (!done()) {
    const auto first = std::min_element(actors_.begin(), actors_.end(), [](const Actor& a, const Actor& b) {
      return a.next_frame < b.next_frame;
    });
    const bool frame_first = first != actors_.end() && first->next_frame < next_tick_;
    now_ = std::min(frame_first ? first->next_frame : next_tick_, start + limit);
    if (now_ == start + limit) return std::nullopt;
    if (frame_first) {
      run_frame(*first);
      continue;
    }
    for (Actor& actor : actors_) actor.link.pump(now_);
    next_tick_ = server_ ? server_->update(now_) : now_ + 1s;
    for (Actor& actor : actors_) actor.link.pump(now_);
  }
  return now_ - start;
}

void Stage::run_for(Time duration) {
  run_until([] { return false; }, duration);
}

const CharacterState* Stage::truth(PlayerId player, Tick tick) {
  const Avatar* avatar = ServerInternals::of(*server_).avatar(player);
  return avatar != nullptr && avatar->has_run(tick) ? &avatar->timeline().character_at(tick, avatar->index())
                                                    : nullptr;
}

bool Stage::has_character(PlayerId player) { return ServerInternals::of(*server_).avatar(player) != nullptr; }

Tick Stage::final_tick(PlayerId player) { return ServerInternals::of(*server_).avatar(player)->final_tick(); }

bool Stage::agrees(Actor& actor) {
  if (actor.client.self() == nullptr) return false;
  const Tick tick = final_tick(actor.self().id);
  return actor.belief(tick) != nullptr && *actor.belief(tick) == *truth(actor.self().id, tick);
}

double Stage::lead_of(Actor& actor) {
  const Time last_frame = actor.next_frame - Time{static_cast<std::int64_t>(1e6 / actor.frames_per_second)};
  return (ClientInternals::of(actor.client).match->clocks().prediction() -
          ServerInternals::of(*server_).clock(last_frame)) *
         1'000 / tick_rate_;
}

Shape solid(double x0, double y0, double x1, double y1) { return {.points = {{x0, y0}, {x1, y1}}}; }

Shape platform(double x0, double x1, double y) {
  return {ShapeKind::one_way, Geometry::line, {{x0, y}, {x1, y}}};
}

Level scattered_level(int shapes) {
  Level level{{{0, 0}}, {solid(-5, -1, 5, 0)}};
  Random random(1);
  const auto metres = [&](int most) { return random.between(1'000, most * 1'000) / 1'000.0; };
  while (std::ssize(level.shapes) < shapes) {
    const Point at{metres(9'000), 9 + metres(9'000)};
    level.shapes.push_back(solid(at.x, at.y, at.x + metres(9), at.y + metres(9)));
  }
  return level;
}

World flat_world(const Settings& settings) {
  return World({{{0, 0}}, {solid(-2'000, -1, 2'000, 0)}}, settings);
}

World playground(const Settings& settings) { return World(builtin_level(), settings); }

}  // namespace foothold::test
