#include "tools/play/sources/sandbox.hpp"

namespace foothold::play {
namespace {

constexpr Length kLiftStep = kMetre / 4;
constexpr Length kMaxLift = kMetre * 3;

/// Whether a state means the same under both.
bool is_compatible(const Settings& a, const Settings& b) {
  return a.tick_rate == b.tick_rate && a.body.width == b.body.width && a.body.height == b.body.height &&
         a.body.layers == b.body.layers && a.slope.max_angle == b.slope.max_angle &&
         a.wall.enabled == b.wall.enabled && a.dash.enabled == b.dash.enabled;
}

Speed at_rate(Speed speed, int old_rate, int new_rate) {
  return {static_cast<std::int32_t>(std::int64_t{speed.raw} * old_rate / new_rate)};
}

}  // namespace

Sandbox::Sandbox(const World& world, int bots) : world_(world) {
  for (std::size_t index = 0; index <= static_cast<std::size_t>(bots); ++index) {
    Controller controller(world);
    PlayerView view;
    view.id = PlayerId{index + 1};
    view.state = controller.spawn(index);
    view.ground = controller.report(view.state, {});
    view.exact = true;
    characters_.push_back(
        {std::move(controller), Bot(index, BotProfile::standard), view, to_metres(view.state.position)});
  }
}

void Sandbox::change_world(const World& world, bool same_level) {
  const bool keep_states = same_level && is_compatible(world_.settings(), world.settings());
  const int old_rate = world_.settings().tick_rate;
  const int new_rate = world.settings().tick_rate;
  world_ = world;
  // The same moment, so that the platforms stay where they are.
  tick_ = Tick{(tick_.count + 1) * new_rate / old_rate} - 1;
  for (std::size_t index = 0; index < characters_.size(); ++index) {
    characters_[index].controller = Controller(world);
    const Velocity velocity = characters_[index].view.state.velocity;
    if (keep_states) continue;
    settle(index, {at_rate(velocity.x, old_rate, new_rate), at_rate(velocity.y, old_rate, new_rate)});
  }
}

void Sandbox::resume_from(std::span<const PlayerView> players, Tick tick) {
  tick_ = tick;
  for (const PlayerView& player : players) {
    const std::size_t index = static_cast<std::size_t>(player.id) - 1;
    if (index < characters_.size()) characters_[index].view.state = player.state;
  }
  for (std::size_t index = 0; index < characters_.size(); ++index) {
    settle(index, characters_[index].view.state.velocity);
  }
}

void Sandbox::settle(std::size_t index, Velocity velocity) {
  auto& [controller, bot, view, before] = characters_[index];
  const CharacterState fresh = controller.spawn(index, tick_ + 1);
  const Position feet = view.state.position;
  bool placed = false;
  for (Length lift; !placed && lift <= kMaxLift; lift += kLiftStep) {
    placed = controller.teleport(view.state, feet + Position{{}, lift}, tick_ + 1);
  }
  if (!placed) view.state = fresh;
  if (placed && !view.state.grounded) controller.launch(view.state, velocity);
  view.state.spawn = fresh.spawn;
  view.ground = controller.report(view.state, tick_ + 1);
  before = to_metres(view.state.position);
}

void Sandbox::advance(double ticks, Input input, bool exact, Scene& scene) {
  scene.events.clear();
  // A press must reach a tick, even if it is over before the next one.
  presses_ = {.jump = presses_.jump || input.jump, .dash = presses_.dash || input.dash};
  for (phase_ += ticks; phase_ >= 1; phase_ -= 1) {
    Input held = input;
    held.jump = held.jump || presses_.jump;
    held.dash = held.dash || presses_.dash;
    presses_ = {};
    step(held, scene.events);
  }

  shown_share_ = exact ? 1 : phase_;
  scene.players.clear();
  for (Character& character : characters_) {
    character.view.tick = tick_;
    character.view.position =
        between(character.before, to_metres(character.view.state.position), shown_share_);
    scene.players.push_back(character.view);
  }
  scene.world = world_;
  scene.self = kSelf;
}

void Sandbox::step(Input input, std::vector<ClientEvent>& events) {
  ++tick_;
  for (auto& [controller, bot, view, before] : characters_) {
    before = to_metres(view.state.position);
    const StepResult result = controller.step(view.state, view.id == kSelf ? input : bot.next(), tick_);
    view.ground = result.ground;
    if (result.events.contains(EventType::respawned)) before = to_metres(view.state.position);
    for (const Event& event : result.events) events.push_back({ClientEvent::Kind::happened, view.id, event});
  }
}

Point Sandbox::draw_offset(ShapeId shape) const {
  return offset_between_ticks(world_, shape, tick_, shown_share_);
}

}  // namespace foothold::play
