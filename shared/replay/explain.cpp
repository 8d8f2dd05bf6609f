#include "shared/replay/explain.hpp"

#include <algorithm>
#include <cstring>
#include <string_view>
#include <type_traits>

#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold::replay {
namespace {

using Cause = Explanation::Cause;

std::string text_of(PieceId support, const CompiledWorld& world) {
  if (support == PieceId::none) return "none";
  if (!world.is_body(support)) return std::to_string(static_cast<std::uint32_t>(support));
  const std::size_t body = world.body_of(support);
  return body < kMaxContactCharacters ? "slot " + std::to_string(body)
                                      : "crate " + std::to_string(body - kMaxContactCharacters);
}

template <class Value>
std::string text_of(std::string_view field, Value value, const World& world) {
  if constexpr (std::is_same_v<Value, Mode>) {
    return std::string(name_of(value));
  } else if constexpr (std::is_same_v<Value, std::int32_t>) {
    if (field == "extra_gravity") return std::to_string(to_number(Ratio{value}));
    const bool is_speed = field == "vx" || field == "vy" || field == "carried_speed";
    return std::to_string(is_speed ? to_metres_per_second({value}, world.settings().tick_rate)
                                   : to_metres(Length{value}));
  } else if constexpr (std::is_same_v<Value, PieceId>) {
    return text_of(value, CompiledWorld::of(world));
  } else if constexpr (std::is_same_v<Value, ShapeId>) {
    return value == Value::none ? "none" : std::to_string(static_cast<std::uint32_t>(value));
  } else if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else {
    return std::to_string(static_cast<int>(value));
  }
}

std::vector<Explanation::Field> differences(const FullState& predicted, const FullState& actual,
                                            const World& world) {
  std::vector<Explanation::Field> fields;
  for_each_field(
      [&](const char* name, auto mine, auto theirs) {
        if (mine != theirs)
          fields.push_back({name, text_of(name, mine, world), text_of(name, theirs, world)});
      },
      predicted.character, actual.character);
  const auto add = [&](const std::string& name, std::int64_t mine, std::int64_t theirs) {
    if (mine != theirs) fields.push_back({name, std::to_string(mine), std::to_string(theirs)});
  };
  add("game.frozen_until", predicted.game.frozen_until.count, actual.game.frozen_until.count);
  add("game.held", predicted.game.held, actual.game.held);
  for (std::size_t at = 0; at < kGameStateBytes; at += sizeof(std::int32_t)) {
    const auto word = [at](const FullState& state) {
      std::int32_t value = 0;
      std::memcpy(&value, &state.game.bytes[at], sizeof value);
      return value;
    };
    add("game.bytes[" + std::to_string(at) + ".." + std::to_string(at + 3) + "]", word(predicted),
        word(actual));
  }
  return fields;
}

std::string text_of(Input input) {
  std::string text;
  const auto add = [&](bool held, const std::string& word) {
    if (held) text += (text.empty() ? "" : ", ") + word;
  };
  add(input.x != 0, "x " + std::to_string(input.x));
  add(input.y != 0, "y " + std::to_string(input.y));
  add(input.jump, "jump");
  add(input.dash, "dash");
  add(input.grab, "grab");
  add(input.buttons != 0, "buttons " + std::to_string(input.buttons));
  add(input.aim != 0, "aim " + std::to_string(input.aim));
  return "(" + (text.empty() ? "nothing" : text) + ")";
}

std::string text_of(Tick tick) { return "tick " + std::to_string(tick.count); }

std::string text_of(const ShapeSwitch& change) {
  return "shape " + std::to_string(static_cast<std::uint32_t>(change.shape)) +
         (change.on ? " on from " : " off from ") + text_of(change.from);
}

constexpr const char* kLateSwitch = "the client heard of a switch after it had predicted that tick";

/// Reads a correction's two runs side by side.
class Inquiry {
 public:
  Inquiry(const Stage& stage, const Correction& correction) : stage_(stage), correction_(correction) {}

  [[nodiscard]] Explanation conclude() const {
    const std::optional<Tick> parting = first_parting();
    if (!correction_.told) return at(parting.value_or(correction_.last()), blame_switch(parting));

    const std::optional<Blame> blame = parting ? blame_server(*parting) : std::nullopt;
    const bool reproduced = correction_.rerun.back().state == *correction_.told;
    if (blame && reproduced) return at(*parting, *blame);
    if (parting && !blame) {
      return by_the_end(
          *parting, *parting - 1,
          {Cause::not_deterministic, "the client ran " + text_of(*parting) +
                                         " twice from the same state and input, and got two results"});
    }
    if (correction_.complete) {
      return by_the_end(correction_.last(), correction_.base,
                        {Cause::not_deterministic,
                         "from the same state, inputs, commands and shapes, the server got another result"});
    }
    const std::string unlisted = ", and the client was not told of every tick";
    return by_the_end(correction_.last(), correction_.base,
                      correction_.inputs_lost
                          ? Blame{Cause::input_lost, "the server applied other inputs" + unlisted}
                          : Blame{Cause::server_push, "the server gave commands" + unlisted});
  }

 private:
  struct Blame {
    Cause cause;
    std::string detail;
  };

  [[nodiscard]] const Step& predicted(Tick tick) const {
    return correction_.predicted[tick - correction_.base];
  }
  [[nodiscard]] const Step& rerun(Tick tick) const { return correction_.rerun[tick - correction_.base]; }

  /// Where the runs part for good. A difference that healed by itself is not what was corrected.
  [[nodiscard]] std::optional<Tick> first_parting() const {
    std::optional<Tick> first;
    for (Tick tick = correction_.last(); tick > correction_.base; tick = tick - 1) {
      if (predicted(tick).state == rerun(tick).state) break;
      first = tick;
    }
    return first;
  }

  /// Two runs that were alike before a tick can part on it only by what is done on that very tick.
  [[nodiscard]] std::optional<Blame> blame_server(Tick tick) const {
    std::string commands;
    for (const Command& command : correction_.commands) {
      if (command.tick != tick) continue;
      commands += (commands.empty() ? "" : ", ");
      commands += type_of(command).name;
    }
    if (!commands.empty()) return Blame{Cause::server_push, "the server's command: " + commands};
    if (predicted(tick).input == rerun(tick).input) return std::nullopt;
    return Blame{Cause::input_lost, "the input " + text_of(predicted(tick).input) +
                                        " was lost or too late, so the server applied " +
                                        text_of(rerun(tick).input)};
  }

  [[nodiscard]] Blame blame_switch(std::optional<Tick> parting) const {
    // The switches that the prediction lacked are at the end of the list.
    std::string detail;
    std::size_t named = 0;
    const auto known = std::span(stage_.switches).first(correction_.switches_known);
    for (auto each = known.rbegin(); each != known.rend() && each->known > correction_.base; ++each) {
      const Tick from = each->change.from;
      if (from > parting.value_or(correction_.last()) || each->known <= from) continue;
      if (named >= kMaxNamedCauses) break;
      each->for_each([&](const ShapeSwitch& change) {
        if (++named <= kMaxNamedCauses) detail += ": " + text_of(change);
      });
    }
    return {Cause::shape_changed, kLateSwitch + detail};
  }

  [[nodiscard]] Explanation at(Tick tick, const Blame& blame) const {
    return {blame.cause, blame.detail, tick, tick - 1, tick, fields(tick, rerun(tick).state)};
  }

  /// For when the only true state is the one that the server sent.
  [[nodiscard]] Explanation by_the_end(Tick tick, Tick right_until, const Blame& blame) const {
    const Tick last = correction_.last();
    return {blame.cause, blame.detail, tick, right_until, last, fields(last, *correction_.told)};
  }

  [[nodiscard]] std::vector<Explanation::Field> fields(Tick tick, const FullState& actual) const {
    return differences(predicted(tick).state, actual, stage_.world);
  }

  const Stage& stage_;
  const Correction& correction_;
};

std::string detail_of(const RoomCorrection& correction) {
  const std::string guessed = text_of(correction.predicted.input);
  const std::string actual = text_of(correction.actual.input);
  std::string detail;
  switch (correction.cause) {
    case Cause::other_input:
      return "the client guessed " + guessed + " for player " +
             std::to_string(static_cast<std::uint64_t>(correction.player)) + " on " +
             text_of(correction.input_tick) + ", who held " + actual;
    case Cause::input_lost:
      return "the input " + guessed + " of " + text_of(correction.input_tick) +
             " was lost or too late, so the server applied " + actual;
    case Cause::server_push:
      for (const Command::Kind kind : correction.commands)
        detail.append(detail.empty() ? ": " : ", ").append(type_of({{}, kind}).name);
      return "the server's command" + detail;
    case Cause::shape_changed:
      for (const ShapeSwitch& change : correction.switches) detail += ": " + text_of(change);
      return kLateSwitch + detail;
    case Cause::not_deterministic:
      break;
  }
  return "the same room, inputs, commands and shapes gave two results";
}

}  // namespace

Explanation explain(const Stage& stage, const RoomCorrection& correction) {
  Explanation explanation{
      correction.cause, detail_of(correction) + (correction.alone ? "" : ", together with other late news"),
      correction.tick,  correction.right_until,
      correction.tick,  differences(correction.predicted.state, correction.actual.state, stage.world)};
  if (correction.cause == Cause::other_input) {
    explanation.other = correction.player;
    explanation.other_tick = correction.input_tick;
    explanation.guessed_input = correction.predicted.input;
    explanation.actual_input = correction.actual.input;
  }
  return explanation;
}

Explanation explain(const Stage& stage, const Correction& correction) {
  return Inquiry(stage, correction).conclude();
}

}  // namespace foothold::replay
