#include "shared/content/formats/input_script.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

namespace foothold::formats {

InputScript::InputScript(const std::vector<InputRange>& ranges) {
  for (const InputRange& range : ranges) changes_.insert(changes_.end(), {{range.from}, {range.to + 1}});
  std::sort(changes_.begin(), changes_.end(),
            [](const Change& a, const Change& b) { return a.tick < b.tick; });

  std::vector<std::size_t> by_start(ranges.size());
  std::iota(by_start.begin(), by_start.end(), std::size_t{0});
  std::sort(by_start.begin(), by_start.end(),
            [&](auto a, auto b) { return ranges[a].from < ranges[b].from; });
  resolve(ranges, by_start, &InputRange::x, &Input::x);
  resolve(ranges, by_start, &InputRange::y, &Input::y);
  resolve(ranges, by_start, &InputRange::jump, &Input::jump);
  resolve(ranges, by_start, &InputRange::dash, &Input::dash);
  resolve(ranges, by_start, &InputRange::grab, &Input::grab);
  resolve(ranges, by_start, &InputRange::buttons, &Input::buttons);
  resolve(ranges, by_start, &InputRange::aim, &Input::aim);
}

// One sweep through time, with the latest entry that has begun on top of a heap.
template <class T>
void InputScript::resolve(const std::vector<InputRange>& ranges, const std::vector<std::size_t>& by_start,
                          std::optional<T> InputRange::*wish, T Input::*control) {
  std::priority_queue<std::size_t> begun;
  auto next = by_start.begin();
  for (Change& change : changes_) {
    for (; next != by_start.end() && ranges[*next].from <= change.tick; ++next) {
      if (ranges[*next].*wish) begun.push(*next);
    }
    while (!begun.empty() && ranges[begun.top()].to < change.tick) begun.pop();
    if (!begun.empty()) change.input.*control = *(ranges[begun.top()].*wish);
  }
}

Input InputScript::at(Tick tick) const {
  const auto after = std::partition_point(changes_.begin(), changes_.end(),
                                          [&](const Change& change) { return change.tick <= tick; });
  return after == changes_.begin() ? Input{} : std::prev(after)->input;
}

}  // namespace foothold::formats
