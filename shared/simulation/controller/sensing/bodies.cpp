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

void Bodies::clear() {
  all_ = {};
  columns_ = rows_ = {};
}

void Bodies::put(std::size_t index, const Body& body) {
  all_.add(index);
  bodies_[index] = body;
  mark(index);
}

void Bodies::move(std::size_t index, const Box& end) {
  bodies_[index].end = end;
  mark(index);
}

void Bodies::mark(std::size_t index) {
  const Box box = bodies_[index].swept();
  const auto add = [index](BodySet& strip) { strip.add(index); };
  for_each_strip(columns_, box.min.x, box.max.x, add);
  for_each_strip(rows_, box.min.y, box.max.y, add);
}

BodySet Bodies::around(const Box& box) const {
  BodySet across;
  BodySet upright;
  for_each_strip(columns_, box.min.x, box.max.x, [&](const BodySet& strip) { across |= strip; });
  for_each_strip(rows_, box.min.y, box.max.y, [&](const BodySet& strip) { upright |= strip; });
  return across & upright & all_;
}

}  // namespace foothold
