#include "shared/simulation/contact/contact_room.hpp"

#include <algorithm>

#include "shared/simulation/contact/projectiles.hpp"
#include "shared/simulation/contact/triggers.hpp"
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/tick/stance.hpp"

namespace foothold {

ContactRoom::ContactRoom(World world, std::shared_ptr<ShapeSwitches> switches, const Abilities& abilities,
                         std::span<Pawn> pawns)
    : world_(std::move(world)),
      compiled_(CompiledWorld::of(world_)),
      switches_(std::move(switches)),
      machinery_(std::make_shared<Machinery>(compiled_)),
      abilities_(abilities),
      pawns_(pawns),
      bodies_(compiled_.settings.contact),
      crowd_(compiled_, bodies_),
      upturned_bodies_(compiled_.settings.contact),
      upturned_crowd_(compiled_, upturned_bodies_),
      crate_mover_(compiled_, *switches_),
      trials_(pawns.size()) {
  Machinery::attach(machinery_, *switches_);
  state_.reserve();
  companies_.reserve(pawns.size());
  upturned_companies_.reserve(pawns.size());
  for (std::size_t pawn = 0; pawn < pawns.size(); ++pawn) {
    ControllerInternals& controller = ControllerInternals::of(pawns[pawn].controller);
    controller.company = &companies_.emplace_back(compiled_, bodies_, pawn);
    controller.upturned_company = &upturned_companies_.emplace_back(compiled_, bodies_, pawn, true);
  }
  crates_at_start_.reserve(kMaxCrates);
  characters_.reserve(pawns.size());
  hits_.reserve(kMaxProjectiles);
  events_.reserve(kMaxProjectiles + kMaxEmitted);
}

template <class Visit>
void ContactRoom::for_each_pawn(Visit visit) {
  for (std::size_t pawn = 0; pawn < pawns_.size(); ++pawn) {
    if (state_.is_present(pawn)) visit(pawn, pawns_[pawn]);
  }
}

void ContactRoom::place_character(std::size_t pawn, Position move) {
  const CharacterState& state = pawns_[pawn].state.character;
  if (state.mode == Mode::dead || !state_.is_present(pawn)) return bodies_.remove(pawn);
  const Tuning& tuning = compiled_.tuning_of(state);
  const Box box = tuning.body_at(state.position);
  bodies_.put(pawn, {box.moved(Position{} - move), box, state.grounded, tuning.step_height,
                     state_.players[pawn], ObjectId::none, state.upside_down != 0});
}

void ContactRoom::place_crate(std::size_t crate, Position move) {
  const Crate& placed = state_.crates[crate];
  if (placed.waiting) return bodies_.remove(kMaxContactCharacters + crate);
  const Box box = box_of(placed.box());
  bodies_.put(kMaxContactCharacters + crate,
              {box.moved(Position{} - move), box, placed.support != PieceId::none,
               compiled_.tuning.step_height, PlayerId::none, placed.id, placed.upside_down});
}

void ContactRoom::place_bodies() {
  bodies_.clear();
  for_each_pawn([&](std::size_t index, const Pawn&) { place_character(index, {}); });
  for (std::size_t crate = 0; crate < state_.crates.size(); ++crate) place_crate(crate, {});
}

void ContactRoom::report_ground() {
  for_each_pawn([&](std::size_t, Pawn& pawn) {
    pawn.result.ground = pawn.controller.report(pawn.state.character, tick_ + 1);
  });
}

void ContactRoom::list_characters() {
  characters_.clear();
  for_each_pawn([&](std::size_t index, const Pawn& pawn) {
    characters_.push_back(sight_of(pawn, state_.players[index]));
  });
}

void ContactRoom::restore(const RoomState& state, Tick tick) {
  tick_ = tick;
  state_ = state;
  events_.clear();
  machinery_->restore(compiled_, state_.machinery, tick);
  place_bodies();
  report_ground();
}

void ContactRoom::settle(Tick tick) {
  // The first pass makes them bodies, and the second finds those under them.
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t crate = 0; crate < state_.crates.size(); ++crate)
      crate_mover_.restart(state_.crates[crate], {compiled_, bodies_, kMaxContactCharacters + crate},
                           tick + 1);
    place_bodies();
  }
  for_each_pawn([&](std::size_t, Pawn& pawn) {
    CharacterState& state = pawn.state.character;
    if (state.support != PieceId::none || state.mode != Mode::fall) return;
    ControllerInternals::of(pawn.controller)
        .with(state, tick + 1, tick, pawn.result.events, [&](Character& character) {
          const Ground ground = find_ground(character.around, character.body(), {});
          if (state.velocity.y > Speed{} || !ground.supports() || ground.piece->role != Role::body) return;
          character.stand(ground, state.velocity.x);
          state.mode = plain_mode(character);
        });
  });
  place_bodies();
  report_ground();
}

void ContactRoom::run_triggers() {
  advance(state_.machinery, compiled_, bodies_, *switches_, tick_);
  machinery_->advance(compiled_, state_.machinery, tick_);
}

void ContactRoom::carry_out(const Command& command) {
  using Kind = Command::Kind;
  if (command.kind == Kind::set_room_data) {
    const bool fits = command.byte_count <= command.bytes.size() &&
                      command.first_byte <= kRoomDataBytes - command.byte_count;
    if (fits && !state_.data.empty())
      std::copy_n(command.bytes.begin(), command.byte_count,
                  state_.data.front().bytes.data() + command.first_byte);
    return;
  }
  if (command.pawn >= pawns_.size() || (command.kind != Kind::join && !state_.is_present(command.pawn)))
    return;
  Pawn& pawn = pawns_[command.pawn];
  if (!pawn.carry_out(command) || !is_for_room(command)) return;
  state_.players[command.pawn] = command.kind == Kind::join ? command.player : PlayerId::none;
  pawn.begin_tick();
}

void ContactRoom::begin_abilities(std::span<const Input> inputs) {
  const RoomSight sight{characters_, crates_at_start_, &state_.game_data()};
  for (std::size_t pawn = 0; pawn < pawns_.size(); ++pawn) pawns_[pawn].input = inputs[pawn];
  for_each_pawn([&](std::size_t index, Pawn& pawn) {
    held_before_[index] = pawn.state.game.held;
    trials_[index]
        .abilities
        .emplace(AbilityContext{pawn.controller, pawn.state.character, pawn.state.game, pawn.input, tick_,
                                pawn.result, state_.players[index], sight})
        .before_move();
  });
}

/// A carrier may have left, died or been teleported.
bool ContactRoom::still_bears(PieceId support, std::size_t body) const {
  const std::size_t carrier = compiled_.body_of(support);
  if (carrier >= kMaxBodies || !bodies_.all().has(carrier)) return false;
  const Box& under = bodies_[carrier].start;
  const Box& rider = bodies_[body].start;
  const bool is_level = bodies_[body].upside_down ? under.min.y == rider.max.y : under.max.y == rider.min.y;
  return is_level && under.overlaps_along<Axis::x>(rider);
}

/// Each decides among the others as they were, so their order makes no difference. Only the upright go before
/// the rest, or two could stand up into each other.
void ContactRoom::take_stances() {
  std::array<BodySet, 2> by_way_up;
  for_each_pawn([&](std::size_t index, const Pawn& pawn) {
    const CharacterState& state = pawn.state.character;
    if (state.mode != Mode::dead && may_change_stance(compiled_, state))
      by_way_up[state.upside_down].add(index);
  });
  for (const BodySet& group : by_way_up) {
    group.for_each([&](std::size_t index) {
      Pawn& pawn = pawns_[index];
      take_stance(ControllerInternals::of(pawn.controller), pawn.state.character,
                  trials_[index].abilities->orders().input, tick_, pawn.result.events);
    });
    group.for_each([&](std::size_t index) { place_character(index, {}); });
  }
  for (std::size_t index = 0; index < state_.crates.size(); ++index) {
    Crate& crate = state_.crates[index];
    const bool may_turn = !crate.waiting && (compiled_.regions.any_reverses_gravity || crate.upside_down);
    if (may_turn && crate_mover_.turn_with_gravity(crate, tick_)) place_crate(index, {});
  }
}

/// Readies the bodies for their move. Returns all but the crates that would only stay at rest.
BodySet ContactRoom::wake_bodies() {
  const ShapeSwitches* switches = in_use(switches_.get());
  const bool is_calm = compiled_.routes.empty() && (switches == nullptr || !switches->any_appears(tick_));
  BodySet awake;
  bodies_.all().for_each([&](std::size_t body) {
    Crate* crate = is_crate(body) ? &state_.crates[body - kMaxContactCharacters] : nullptr;
    PieceId& support = crate != nullptr ? crate->support : pawns_[body].state.character.support;
    bool is_borne = support != PieceId::none;
    if (compiled_.is_body(support)) {
      is_borne = still_bears(support, body);
      if (!is_borne) support = compiled_.body_piece(kMaxBodies);
    } else if (is_borne && switches != nullptr) {
      is_borne = switches->is_on(compiled_.piece(support).shape, tick_);
    }
    if (crate == nullptr) trials_[body].start = pawns_[body].state.character;
    const int pushers = crate != nullptr ? crate->pushers : trials_[body].abilities->frozen ? 0 : 1;
    (bodies_[body].upside_down ? upturned_crowd_ : crowd_).set_pushers(body, pushers);
    // On a steep face it is only wedged, and must see whether it still is.
    const bool rests = crate != nullptr && is_calm && is_borne && crate->velocity == Velocity{} &&
                       compiled_.piece(support).angle() <= compiled_.tuning.max_angle &&
                       (!compiled_.tuning.has_belts ||
                        compiled_.tuning.surface(compiled_.piece(support).surface).belt == Speed{});
    if (!rests) awake.add(body);
  });
  crates_at_start_ = state_.crates;
  return awake;
}

Attempt ContactRoom::attempt(std::size_t body, const Company& company) {
  if (is_crate(body)) {
    const std::size_t crate = body - kMaxContactCharacters;
    return crate_mover_.attempt(state_.crates[crate] = crates_at_start_[crate], company, tick_);
  }
  Trial& trial = trials_[body];
  CharacterState& state = pawns_[body].state.character = trial.start;
  trial.events.clear();
  Attempt attempt;
  ControllerInternals::of(pawns_[body].controller)
      .among(&company, state, tick_ + 1, tick_, trial.events, [&](Character& character) {
        give(trial.abilities->orders(), character);
        trial.fate = live(character);
        attempt = Attempt::of(character, trial.fate);
      });
  return attempt;
}

/// The upright move first, and then the others in the room's mirror image. Meanwhile each kind is to the
/// other as a part of the level.
BodySet ContactRoom::move_crowds(const BodySet& awake) {
  BodySet turned;
  bodies_.all().for_each([&](std::size_t body) {
    if (bodies_[body].upside_down) turned.add(body);
  });
  if (!turned.any()) return crowd_.move(awake, {}, *this);

  BodySet grounded;
  turned.for_each([&](std::size_t body) {
    if (bodies_[body].grounded) grounded.add(body);
    bodies_.set_grounded(body, false);
  });
  const BodySet crushed = crowd_.move(awake, turned, *this);
  upturned_bodies_.clear();
  bodies_.all().for_each([&](std::size_t body) {
    Body image = bodies_[body];
    image.start = image.end = upturned(image.end);
    image.grounded = grounded.has(body);
    upturned_bodies_.put(body, image);
  });
  const BodySet also_crushed = upturned_crowd_.move(awake, bodies_.all() - turned, *this);
  (turned - also_crushed).for_each([&](std::size_t body) {
    bodies_.move(body, upturned(upturned_bodies_[body].end));
  });
  also_crushed.for_each([&](std::size_t body) { bodies_.remove(body); });
  return crushed | also_crushed;
}

void ContactRoom::move_bodies() {
  const BodySet awake = wake_bodies();
  const BodySet living = bodies_.all();
  const BodySet crushed = move_crowds(awake);

  // Nothing is left to stand on those that have died, and those that come back see nobody else who does.
  for_each_pawn([&](std::size_t index, const Pawn&) {
    Fate& fate = trials_[index].fate;
    fate = !living.has(index) ? Fate::waiting : crushed.has(index) ? Fate::crushed : fate;
    if (fate != Fate::alive) bodies_.remove(index);
  });
  BodySet restarting;
  for (std::size_t crate = 0; crate < state_.crates.size(); ++crate) {
    if (!state_.crates[crate].waiting && !crushed.has(kMaxContactCharacters + crate)) continue;
    restarting.add(kMaxContactCharacters + crate);
    bodies_.remove(kMaxContactCharacters + crate);
  }
  for_each_pawn([&](std::size_t index, Pawn& pawn) {
    Trial& trial = trials_[index];
    if (trial.fate == Fate::alive || trial.fate == Fate::hurt) {
      for (const Event& event : trial.events) pawn.result.events.push(event);
    }
    end_tick(ControllerInternals::of(pawn.controller), pawn.state.character, trial.abilities->orders().input,
             trial.fate, tick_, pawn.result.events);
  });
  restarting.for_each([&](std::size_t body) {
    crate_mover_.restart(state_.crates[body - kMaxContactCharacters], {compiled_, bodies_, body}, tick_ + 1);
  });

  for_each_pawn([&](std::size_t index, const Pawn& pawn) { place_character(index, pawn.move()); });
  for (std::size_t crate = 0; crate < state_.crates.size(); ++crate) {
    const std::size_t body = kMaxContactCharacters + crate;
    if (restarting.has(body)) {
      place_crate(crate, {});
    } else {
      bodies_.set_grounded(body, state_.crates[crate].support != PieceId::none);
    }
  }
}

void ContactRoom::fly_projectiles() {
  hits_.clear();
  fly(state_.projectiles, {compiled_, in_use(switches_.get()), bodies_, tick_}, hits_);
  for (const ProjectileHit& hit : hits_) {
    const Projectile& shot = hit.projectile;
    events_.push_back({shot.owner,
                       {.tick = tick_,
                        .type = EventType::hit,
                        .code = shot.code,
                        .value = shot.value,
                        .other = hit.character,
                        .object = shot.id,
                        .position = shot.position}});
  }
}

void ContactRoom::run_game() {
  list_characters();
  auto character = characters_.begin();
  for_each_pawn([&](std::size_t index, const Pawn& pawn) {
    (character++)->pressed = static_cast<std::uint16_t>(pawn.state.game.held & ~held_before_[index]);
  });
  RoomContext context{world_, *switches_, tick_, state_, pawns_, characters_, hits_, crate_mover_, events_};
  context.run(abilities_.room_tick);
  if (!context.has_moved_bodies) return;
  place_bodies();
  report_ground();
}

void ContactRoom::step(Tick tick, std::span<const Input> inputs, std::span<const Command> commands) {
  tick_ = tick;
  events_.clear();
  if (abilities_.before_move || abilities_.after_move) {
    list_characters();
    crates_at_start_ = state_.crates;
  }
  for (Pawn& pawn : pawns_) pawn.begin_tick();
  run_triggers();
  for (const Command& command : commands) carry_out(command);
  begin_abilities(inputs);

  place_bodies();
  take_stances();
  move_bodies();
  for_each_pawn([&](std::size_t index, const Pawn&) { trials_[index].abilities->after_move(false); });
  if (abilities_.after_move)
    for_each_pawn([&](std::size_t index, const Pawn& pawn) { place_character(index, pawn.move()); });
  report_ground();
  fly_projectiles();
  if (abilities_.room_tick && !state_.data.empty()) run_game();
}

}  // namespace foothold
