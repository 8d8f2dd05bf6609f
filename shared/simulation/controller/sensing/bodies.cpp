#include "shared/simulation/controller/sensing/bodies.hpp"

#include <algorithm>

namespace foothold {
namespace {

template <class Strips, class Visit>
void for_each_strip(Strips& strips, Length from, Length to, Visit visit) {
  const int first = from.raw >> 16;
  const int last = std::min(to.raw >> 16, first + static_cast<int>(strips.size()) - 1);
  for (int strip = first; strip <= last; ++strip)
    visit(strips[static_cast<std::size_t>(strip) % strips.size()]);
}

}  // namespace

void Bodies::mark_anew(std::size_t index, const Box& way) {
  Box& marked = marked_[index];
  const auto for_each_marked = [&](auto visit) {
    for_each_strip(columns_, marked.min.x, marked.max.x, visit);
    for_each_strip(rows_, marked.min.y, marked.max.y, visit);
  };
  for_each_marked([index](BodySet& strip) { strip.remove(index); });
  constexpr std::int32_t kWithinAStrip = kMetre.raw - 1;
  marked = {{{way.min.x.raw & ~kWithinAStrip}, {way.min.y.raw & ~kWithinAStrip}},
            {{way.max.x.raw | kWithinAStrip}, {way.max.y.raw | kWithinAStrip}}};
  for_each_marked([index](BodySet& strip) { strip.add(index); });
}

BodySet Bodies::in_strips(const Strips& strips, Length from, Length to) {
  BodySet found;
  for_each_strip(strips, from, to, [&](const BodySet& strip) { found |= strip; });
  return found;
}

}  // namespace foothold
