#include "tools/play/view/journal.hpp"

#include <algorithm>
#include <cmath>

#include "shared/support/text.hpp"

namespace foothold::play {
namespace {

std::string name_by_id(PlayerId player) {
  const auto number = static_cast<std::uint64_t>(player);
  return is_ai(player) ? "AI " + std::to_string(number & 0xFFFF'FFFF) : "Player " + std::to_string(number);
}

}  // namespace

void Journal::update(const Scene& scene) {
  if (scene.cut) entries_.clear();
  for (const ClientEvent& news : scene.events) {
    if (news.kind == ClientEvent::Kind::happened) {
      std::vector<Entry>& entries = entries_[news.player];
      if (entries.size() == kEntries) entries.pop_back();
      entries.insert(entries.begin(), {news.event});
    } else if (news.kind == ClientEvent::Kind::cancelled) {
      for (Entry& entry : entries_[news.player])
        entry.cancelled = entry.cancelled || entry.event == news.event;
    } else if (news.kind == ClientEvent::Kind::left_view || news.kind == ClientEvent::Kind::left_room) {
      entries_.erase(news.player);
    }
  }
}

std::span<const Journal::Entry> Journal::of(PlayerId player) const {
  const auto found = entries_.find(player);
  if (found == entries_.end()) return {};
  return found->second;
}

std::string describe(const Event& event, const Settings& settings) {
  std::string text(name_of(event.type));
  if (event.type == EventType::game)
    text += " " + std::to_string(event.code) + ": " + std::to_string(event.value);
  if (event.type == EventType::footstep) text += ", " + std::string(name_of(event.foot)) + ",";
  if (event.type == EventType::warped) {
    const Point offset = to_metres(event.position);
    text += " by " + decimals(offset.x, 1) + ", " + decimals(offset.y, 1) + " m";
  }
  const auto surface = static_cast<std::size_t>(event.surface);
  if (event.other != PlayerId::none) {
    text += (event.type == EventType::landed ? " on " : " ") + name_by_id(event.other);
  } else if (event.type == EventType::landed && event.object != ObjectId::none) {
    text += " on a crate";
  } else if (surface < settings.surfaces.size()) {
    text += " on " + printable(settings.surfaces[surface].name);
  }
  if (event.type == EventType::landed) {
    const double speed = to_metres_per_second(event.speed, settings.tick_rate);
    text += " at " + number_text(std::round(speed * 10) / 10) + " m/s";
  }
  return text;
}

std::string player_name(PlayerId player, const Scene& scene) {
  const auto listed = std::ranges::find(scene.roster, player, &RoomPlayer::id);
  if (listed != scene.roster.end() && !listed->name.empty()) return printable(listed->name);
  return player == scene.self && !scene.second ? "You" : name_by_id(player);
}

}  // namespace foothold::play
