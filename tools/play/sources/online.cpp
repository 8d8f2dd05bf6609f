#include "tools/play/sources/online.hpp"

#include <algorithm>
#include <exception>

namespace foothold::play {
namespace {

/// A server limits how many may be joining at once.
constexpr int kBotsPerFrame = 8;
constexpr Time kBotNoticeTime = std::chrono::seconds(8);

bool is_connecting(const BotPlayer& bot) { return bot.client().status() == ClientStatus::connecting; }

}  // namespace

Online::Online(OnlinePlan plan) : plan_(std::move(plan)) { connect(); }

void Online::connect() {
  auto link = std::make_unique<SimulatedLink>(plan_.connect_player(), plan_.knobs.link);
  SimulatedLink* const handle = link.get();
  client_ = Client(std::move(link), plan_.options);
  link_ = handle;
  bots_.clear();
  retry_failure_.clear();
  bot_failure_.clear();
  scene_ = {};
}

void Online::retry() {
  if (client_->status() != ClientStatus::disconnected) return;
  try {
    connect();
  } catch (const std::exception& error) {
    retry_failure_ = error.what();
  }
}

void Online::update(Time elapsed, Input input) {
  now_ += elapsed;
  link_->set_link(plan_.knobs.link);
  client_->set_prediction(plan_.knobs.prediction);
  client_->set_input(input);
  client_->update(now_);
  update_bots();
  fill_scene();
  scene_.seconds = to_seconds(elapsed);
}

void Online::update_bots() {
  const bool welcome = client_->status() == ClientStatus::playing && bot_failure_.empty();
  for (int added = 0; welcome && added < kBotsPerFrame && std::ssize(bots_) < plan_.bots; ++added) {
    try {
      // A bot never looks at the others, and replaying them all would cost more than the whole frame.
      bots_.emplace_back(
          plan_.connect_bot(),
          ClientOptions{.room = client_->room(), .known_world = *client_->world(), .blind = true},
          Bot(bots_.size() + 1, BotProfile::standard));
    } catch (const std::exception& error) {
      bot_failure_ = error.what();
      break;
    }
  }
  for (BotPlayer& bot : bots_) bot.update(now_);
}

bool Online::settled() const {
  if (client_->status() == ClientStatus::disconnected) return true;
  return client_->self() != nullptr && std::ssize(bots_) == plan_.bots &&
         std::none_of(bots_.begin(), bots_.end(), is_connecting);
}

void Online::fill_scene() {
  const Client& client = *client_;
  scene_.new_level = client.world() != nullptr && scene_.set_world(*client.world());
  scene_.cut = scene_.new_level;
  scene_.switches = client.switches();

  scene_.players.assign(client.others().begin(), client.others().end());
  if (const PlayerView* self = client.self()) {
    scene_.players.push_back(*self);
    scene_.self = self->id;
  }
  scene_.props.assign(client.props().begin(), client.props().end());
  scene_.events.assign(client.events().begin(), client.events().end());
  scene_.confirmed_position = client.confirmed_position();
  scene_.stats = client.stats();

  scene_.place = plan_.server_name + (client.room().empty() ? "" : ", " + client.room());
  scene_.notices.clear();
  add_connection_notice();
  add_bot_notice();
}

void Online::add_connection_notice() {
  const auto say = [&](Notice::Tone tone, std::string title, const std::string& reason) {
    scene_.notices.push_back({tone, std::move(title), plan_.server_name + ": " + reason});
  };
  switch (client_->status()) {
    case ClientStatus::connecting:
      say(Notice::Tone::news, "Connecting",
          scene_.self    ? "the next level is coming"
          : scene_.world ? "joining the room"
                         : "waiting for the server");
      break;
    case ClientStatus::reconnecting:
      say(Notice::Tone::warning, "Reconnecting", "the server has fallen silent");
      break;
    case ClientStatus::disconnected: {
      const Reason reason = client_->reason();
      const bool unanswered = reason == Reason::unreachable || reason == Reason::timed_out;
      const char* const never_played = unanswered ? "Could not connect" : "Refused";
      say(Notice::Tone::failure, scene_.self ? "Disconnected" : never_played,
          (retry_failure_.empty() ? std::string(describe(reason)) : retry_failure_) + ". F5 tries again.");
      break;
    }
    case ClientStatus::playing:
      if (client_->degraded()) say(Notice::Tone::warning, "Bad connection", "answers take over a second");
      if (client_->draining()) say(Notice::Tone::warning, "Closing", "the server will stop soon");
      break;
  }
}

void Online::add_bot_notice() {
  if (client_->status() != ClientStatus::playing) return;
  std::string reason = bot_failure_;
  std::ptrdiff_t missing = reason.empty() ? 0 : plan_.bots - std::ssize(bots_);
  for (const BotPlayer& bot : bots_) {
    if (bot.client().status() != ClientStatus::disconnected) continue;
    ++missing;
    reason = describe(bot.client().reason());
  }
  if (std::exchange(missing_bots_, missing) != missing) bot_notice_end_ = now_ + kBotNoticeTime;
  if (missing == 0 || now_ > bot_notice_end_) return;
  const std::string share = std::to_string(missing) + " of " + std::to_string(plan_.bots);
  scene_.notices.push_back({Notice::Tone::warning, share + " bots cannot play", reason});
}

}  // namespace foothold::play
