#include "tools/play/sources/object_tracks.hpp"

#include <algorithm>
#include <utility>

#include "tools/play/sources/source.hpp"

namespace foothold::play {

void ObjectTracks::add_tick(std::span<const Crate> crates, std::span<const Projectile> projectiles,
                            int tick_rate) {
  const std::vector<Track> last = std::exchange(now_, {});
  const auto id_of = [](const Track& track) { return track.view.id; };
  const auto per_second = [&](Velocity velocity) {
    return Point{to_metres_per_second(velocity.x, tick_rate), to_metres_per_second(velocity.y, tick_rate)};
  };
  const auto add = [&](const ObjectView& view, bool glides) {
    const auto found = std::ranges::lower_bound(last, view.id, {}, id_of);
    const bool was_there = found != last.end() && found->view.id == view.id;
    now_.push_back({view, glides && was_there ? found->view.position : view.position});
  };

  for (const Crate& crate : crates) {
    if (crate.waiting) continue;
    const Point size = to_metres(crate.size);
    const bool restarted = crate.position == crate.start;
    add({crate.id, ObjectKind::crate, to_metres(crate.position) + Point{0, size.y / 2}, size,
         per_second(crate.velocity), PlayerId::none, crate.code, crate.pushers, crate.upside_down},
        !restarted);
  }
  for (const Projectile& shot : projectiles) {
    add({shot.id, ObjectKind::projectile, to_metres(shot.position), to_metres(shot.size),
         per_second(shot.velocity), shot.owner, shot.code},
        true);
  }
  std::ranges::sort(now_, {}, id_of);
}

std::vector<ObjectView> ObjectTracks::at(double share) const {
  std::vector<ObjectView> views;
  views.reserve(now_.size());
  for (const auto& [view, before] : now_)
    views.emplace_back(view).position = between(before, view.position, share);
  return views;
}

}  // namespace foothold::play
