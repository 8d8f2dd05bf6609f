#include "shared/replay/forecast.hpp"

#include <algorithm>
#include <memory>

namespace foothold::replay {
namespace {

/// One kind of news, which can be put into the forecast on its own.
struct Suspect {
  Explanation::Cause cause;
  std::size_t pawn = 0;  ///< Whose inputs, if it is those...
  Tick from{};           ///< ...and from when.
};

class Trial {
 public:
  Trial(const Forecast& predicted, const Timeline& timeline, const Environment& environment,
        std::span<const ShapeSwitch> late)
      : predicted_(predicted),
        timeline_(timeline),
        environment_(environment),
        late_(late),
        start_(timeline.keyframe(predicted.base)),
        parting_(predicted.last()) {
    actual_.take(timeline, predicted.own, predicted.base, predicted.last());
    // A difference that healed by itself is not what was corrected.
    while (parting_ - 1 > predicted.base &&
           predicted.state_at(parting_ - 1) != actual_.state_at(parting_ - 1))
      parting_ = parting_ - 1;
  }

  [[nodiscard]] RoomCorrection conclude() const {
    RoomCorrection found{.base = predicted_.base,
                         .right_until = parting_ - 1,
                         .tick = parting_,
                         .last = predicted_.last(),
                         .predicted = {{}, predicted_.state_at(parting_)},
                         .actual = {{}, actual_.state_at(parting_)}};
    const std::vector<Suspect> all = suspects();
    if (outcome({}) != found.predicted.state || !explains(all)) return found;

    // Where none does it alone, they are added one by one. The last is needed, with some before it.
    const auto sole = std::find_if(all.begin(), all.end(), [&](const Suspect& one) {
      return explains({&one, 1});
    });
    std::vector<Suspect> guilty;
    if (sole != all.end()) {
      guilty = {*sole};
    } else {
      while (guilty.size() < all.size() && !explains(guilty)) guilty.push_back(all[guilty.size()]);
    }
    // Only code that is not deterministic can give both states from the same inputs.
    if (guilty.empty()) return found;
    found.cause = guilty.back().cause;
    found.alone = guilty.size() == 1;
    describe(guilty, found);
    return found;
  }

 private:
  using Cause = Explanation::Cause;

  [[nodiscard]] bool is_wrong(Tick tick, std::size_t pawn) const {
    return predicted_.input_at(tick, pawn) != actual_.input_at(tick, pawn);
  }

  [[nodiscard]] std::vector<Suspect> suspects() const {
    std::vector<Suspect> list;
    if (predicted_.commands != actual_.commands) list.push_back({Cause::server_push});
    if (!late_.empty()) list.push_back({Cause::shape_changed});
    for (std::size_t pawn = 0; pawn < predicted_.pawns; ++pawn) {
      Tick tick = predicted_.base + 1;
      while (tick <= parting_ && !is_wrong(tick, pawn)) ++tick;
      if (tick <= parting_)
        list.push_back({pawn == predicted_.own ? Cause::input_lost : Cause::other_input, pawn, tick});
    }
    return list;
  }

  /// The own character where the two runs part, had the client known only these.
  [[nodiscard]] FullState outcome(std::span<const Suspect> corrected) const {
    const auto has = [&](Cause cause) {
      return std::any_of(corrected.begin(), corrected.end(),
                         [&](const Suspect& one) { return one.cause == cause; });
    };
    Environment scratch = environment_;
    scratch.switches = std::make_shared<ShapeSwitches>(*environment_.switches);
    if (has(Cause::shape_changed)) {
      for (const auto& [shape, from, on] : late_) scratch.switches->set(shape, on, from);
    }
    Timeline room(scratch, start_, 2);
    for (const Command& command : (has(Cause::server_push) ? actual_ : predicted_).commands)
      room.schedule(command);
    std::vector<Input> inputs(predicted_.pawns);
    for (Tick tick = predicted_.base + 1; tick <= parting_; ++tick) {
      for (std::size_t pawn = 0; pawn < inputs.size(); ++pawn) inputs[pawn] = predicted_.input_at(tick, pawn);
      for (const auto& [cause, pawn, from] : corrected) {
        if (is_of_input(cause) && tick >= from) inputs[pawn] = actual_.input_at(tick, pawn);
      }
      room.advance(inputs);
    }
    return room.pawn(predicted_.own).state;
  }

  [[nodiscard]] bool explains(std::span<const Suspect> corrected) const {
    return outcome(corrected) == actual_.state_at(parting_);
  }

  static bool is_of_input(Cause cause) { return cause == Cause::input_lost || cause == Cause::other_input; }

  /// Of the last suspect's wrong guesses, the first that cannot be left as it was.
  [[nodiscard]] Tick first_that_matters(std::vector<Suspect> guilty) const {
    const std::size_t pawn = guilty.back().pawn;
    Tick first = guilty.back().from;
    for (Tick tick = first + 1; tick <= parting_; ++tick) {
      const bool is_as_before = predicted_.input_at(tick, pawn) == predicted_.input_at(tick - 1, pawn) &&
                                actual_.input_at(tick, pawn) == actual_.input_at(tick - 1, pawn);
      if (is_as_before || !is_wrong(tick, pawn)) continue;
      guilty.back().from = tick;
      if (!explains(guilty)) break;
      first = tick;
    }
    return first;
  }

  void describe(const std::vector<Suspect>& guilty, RoomCorrection& found) const {
    if (is_of_input(found.cause)) {
      const std::size_t pawn = guilty.back().pawn;
      found.input_tick = first_that_matters(guilty);
      found.predicted.input = predicted_.input_at(found.input_tick, pawn);
      found.actual.input = actual_.input_at(found.input_tick, pawn);
      // The guess may begin before the player has joined.
      for (Tick tick = found.input_tick; tick <= parting_ && found.player == PlayerId::none; ++tick)
        found.player = timeline_.room_at(tick).players[pawn];
    } else if (found.cause == Cause::server_push) {
      const std::vector<Command>& known = predicted_.commands;
      for (const Command& command : actual_.commands) {
        if (command.tick > parting_ || found.commands.size() == kMaxNamedCauses) break;
        if (std::find(known.begin(), known.end(), command) == known.end())
          found.commands.push_back(command.kind);
      }
    } else {
      for (const ShapeSwitch& change : late_) {
        if (change.from <= parting_ && found.switches.size() < kMaxNamedCauses)
          found.switches.push_back(change);
      }
    }
  }

  const Forecast& predicted_;
  const Timeline& timeline_;
  const Environment& environment_;
  std::span<const ShapeSwitch> late_;
  Keyframe start_;
  Forecast actual_;
  Tick parting_;
};

}  // namespace

void Forecast::take(const Timeline& timeline, std::size_t own_pawn, Tick from, Tick to) {
  base = from;
  own = own_pawn;
  pawns = timeline.pawns();
  states.clear();
  inputs.clear();
  for (Tick tick = from + 1; tick <= to; ++tick) {
    states.push_back(timeline.state_at(tick, own));
    for (std::size_t pawn = 0; pawn < pawns; ++pawn) inputs.push_back(timeline.input_at(tick, pawn));
  }
  const std::span<const Command> given = timeline.commands_between(from, to);
  commands.assign(given.begin(), given.end());
}

std::optional<RoomCorrection> find_correction(const Forecast& forecast, const Timeline& timeline,
                                              const Environment& environment,
                                              std::span<const ShapeSwitch> late) {
  if (forecast.states.empty() || forecast.states.back() == timeline.state_at(forecast.last(), forecast.own))
    return std::nullopt;
  return Trial(forecast, timeline, environment, late).conclude();
}

}  // namespace foothold::replay
