#include "tools/play/sources/online.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "client/bots/client_status.hpp"

namespace foothold::play {
namespace {

/// A server limits how many may be joining at once.
constexpr int kBotsPerFrame = 8;
constexpr Time kBotNoticeTime = std::chrono::seconds(8);

}  // namespace

Online::Online(OnlinePlan plan) : plan_(std::move(plan)) { connect(); }

Online::Seat Online::make_seat(int index, ClientOptions options) const {
  const Setup& setup = plan_.setup;
  const bool is_player = index < setup.players;
  BotBehaviour bot;
  if (!is_player || setup.autoplay) {
    BotPlan bots = tools::bots_of(setup.game);
    bots.local_players = is_player ? setup.players : 1;
    bot = bots.behaviour(index, index);
  }
  options.join_data = setup.joining.join_data;
  options.abilities = setup.game.abilities;
  options.input_delay = setup.input_delay;
  // Replaying all the others for each bot that never looks at them would cost more than the whole frame.
  options.blind = !is_player && !setup.game.make_bot;

  std::unique_ptr<Transport> transport = is_player ? plan_.connect_player() : plan_.connect_bot();
  if (!is_player && !plan_.bots_have_link)
    return {Client(std::move(transport), std::move(options)), nullptr, std::move(bot)};
  auto link = std::make_unique<SimulatedLink>(std::move(transport), plan_.knobs.link, index + 1);
  SimulatedLink* const handle = link.get();
  return {Client(std::move(link), std::move(options)), handle, std::move(bot)};
}

void Online::connect() {
  ClientOptions options = plan_.setup.joining;
  options.known_world = plan_.known_world;
  Seat seat = make_seat(0, options);
  seats_.clear();
  seats_.push_back(std::move(seat));
  if (plan_.setup.players > 1)
    seats_.push_back({seats_.front().client.add_local_player({}, options.join_data), nullptr, {}});
  retry_failure_.clear();
  bot_failure_.clear();
  scene_ = {};
}

void Online::retry() {
  if (client()->status() != ClientStatus::disconnected) return;
  try {
    connect();
  } catch (const std::exception& error) {
    retry_failure_ = error.what();
  }
}

void Online::update(Time elapsed, Input input) {
  now_ += elapsed;
  seats_.front().client.set_prediction(plan_.knobs.prediction);
  admit_followers();
  for (std::size_t i = 0; i < seats_.size(); ++i) set_input(seats_[i], i == 0 ? input : second_input_);
  for (Seat& seat : seats_) seat.client.update(now_);
  fill_scene();
  scene_.seconds = to_seconds(elapsed);
}

void Online::look(const Outlook& outlook) {
  Client& own = seats_.front().client;
  if (outlook.place) return own.look_at(*outlook.place);
  own.follow(outlook.player.value_or(PlayerId::none));
}

bool Online::is_in_room() const {
  return client()->status() == ClientStatus::playing || client()->status() == ClientStatus::watching;
}

void Online::set_input(Seat& seat, Input input) {
  if (seat.link != nullptr) seat.link->set_link(plan_.knobs.link);
  if (seat.bot) input = has_character(seat.client) ? seat.bot(seat.client) : Input{};
  seat.client.set_input(input);
}

void Online::admit_followers() {
  const bool welcome = is_in_room() && bot_failure_.empty();
  for (int added = 0; welcome && added < kBotsPerFrame && std::ssize(seats_) < plan_.setup.characters();
       ++added) {
    try {
      seats_.push_back(make_seat(static_cast<int>(seats_.size()),
                                 {.room = client()->room(), .known_world = *client()->world()}));
    } catch (const std::exception& error) {
      bot_failure_ = error.what();
      break;
    }
  }
}

void Online::pump(Time ahead) {
  for (Seat& seat : seats_) {
    if (seat.link != nullptr) seat.link->pump(now_ + ahead);
  }
}

bool Online::settled() const {
  if (client()->status() == ClientStatus::disconnected) return true;
  const auto is_connecting = [](const Seat& seat) {
    return seat.client.status() == ClientStatus::connecting;
  };
  return is_in_room() && std::ssize(seats_) == plan_.setup.characters() &&
         std::ranges::none_of(seats_, is_connecting);
}

void Online::fill_scene() {
  const Client& client = seats_.front().client;
  scene_.new_level = client.world() != nullptr && scene_.set_world(*client.world());
  scene_.cut = scene_.new_level;
  scene_.switches = client.switches();

  scene_.players.assign(client.others().begin(), client.others().end());
  scene_.roster.assign(client.players().begin(), client.players().end());
  scene_.self = scene_.second = std::nullopt;
  if (const PlayerView* self = client.self()) {
    scene_.players.push_back(*self);
    scene_.self = self->id;
  }
  if (plan_.setup.players > 1 && seats_[1].client.self() != nullptr) scene_.second = seats_[1].client.id();
  scene_.is_spectating = client.status() == ClientStatus::watching;
  scene_.objects.assign(client.objects().begin(), client.objects().end());
  scene_.props.assign(client.props().begin(), client.props().end());
  scene_.events.assign(client.events().begin(), client.events().end());
  scene_.confirmed_position = client.confirmed_position();
  scene_.stats = client.stats();

  scene_.place = plan_.server_name + (client.room().empty() ? "" : ", " + client.room());
  if (scene_.is_spectating) scene_.place += ", watching";
  scene_.notices.clear();
  add_connection_notice();
  add_bot_notice();
}

void Online::add_connection_notice() {
  const auto say = [&](Notice::Tone tone, std::string title, const std::string& reason) {
    scene_.notices.push_back({tone, std::move(title), plan_.server_name + ": " + reason});
  };
  switch (client()->status()) {
    case ClientStatus::connecting:
      if (const double share = client()->download_progress(); share > 0 && share < 1) {
        say(Notice::Tone::news, "Connecting",
            std::to_string(static_cast<int>(share * 100)) + "% of the level has come");
        break;
      }
      say(Notice::Tone::news, "Connecting",
          scene_.self    ? "the next level is coming"
          : scene_.world ? "joining the room"
                         : "waiting for the server");
      break;
    case ClientStatus::reconnecting:
      say(Notice::Tone::warning, "Reconnecting", "the server has fallen silent");
      break;
    case ClientStatus::disconnected: {
      const Reason reason = client()->reason();
      const bool unanswered = reason == Reason::unreachable || reason == Reason::timed_out;
      const char* const never_played = unanswered ? "Could not connect" : "Refused";
      say(Notice::Tone::failure, scene_.world ? "Disconnected" : never_played,
          (retry_failure_.empty() ? describe_ending(*client()) : retry_failure_) + ". F5 tries again.");
      break;
    }
    case ClientStatus::playing:
    case ClientStatus::watching:
      if (client()->degraded()) say(Notice::Tone::warning, "Bad connection", "answers take over a second");
      if (client()->draining()) say(Notice::Tone::warning, "Closing", "the server will stop soon");
      break;
  }
}

void Online::add_bot_notice() {
  if (!is_in_room()) return;
  std::string reason = bot_failure_;
  std::ptrdiff_t missing = reason.empty() ? 0 : plan_.setup.characters() - std::ssize(seats_);
  for (const Seat& seat : seats_) {
    if (seat.client.status() != ClientStatus::disconnected) continue;
    ++missing;
    reason = describe_ending(seat.client);
  }
  if (std::exchange(missing_bots_, missing) != missing) bot_notice_end_ = now_ + kBotNoticeTime;
  if (missing == 0 || now_ > bot_notice_end_) return;
  const std::string share = std::to_string(missing) + " of " + std::to_string(plan_.setup.characters() - 1);
  const char* const who = plan_.setup.players > 1 ? " others" : " bots";
  scene_.notices.push_back({Notice::Tone::warning, share + who + " cannot play", reason});
}

}  // namespace foothold::play
