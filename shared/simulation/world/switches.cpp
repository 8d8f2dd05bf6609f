#include "foothold/switches.hpp"
#include "foothold/world.hpp"
#include "shared/simulation/world/machinery.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

namespace foothold {
namespace {

// An insertion moves no more switches than this.
constexpr std::size_t kSwitchesPerPage = 256;
// While no more than this are listed, each keeps its tick.
constexpr std::size_t kFewSwitches = 1'024;
// More than any level has. A higher id stays in the list, so that it cannot make the bits grow.
constexpr ShapeId kShapesWithBits{1U << 21};

std::size_t word_of_shape(ShapeId shape) { return static_cast<std::size_t>(shape) / 64; }
std::uint64_t bit_of_shape(ShapeId shape) { return std::uint64_t{1} << static_cast<std::size_t>(shape) % 64; }

template <class Switch>
bool is_up_to(const Switch& each, ShapeId shape, Tick tick) {
  return std::tuple(each.shape, each.from.count) <= std::tuple(shape, tick.count);
}

/// The page where the shape's switch at `tick` belongs, and the first switch in it that comes later.
template <class Pages>
auto first_after(Pages& pages, ShapeId shape, Tick tick) {
  const auto page = std::prev(std::partition_point(
      pages.begin() + 1, pages.end(), [&](const auto& each) { return is_up_to(each.front(), shape, tick); }));
  return std::pair(page, std::partition_point(page->begin(), page->end(),
                                              [&](const auto& each) { return is_up_to(each, shape, tick); }));
}

}  // namespace

void ShapeSwitches::set(ShapeId shape, bool on, Tick from) {
  if (on) appearances_.insert(from);
  if (shape < kShapesWithBits) {
    if (word_of_shape(shape) >= bits_.size()) bits_.resize(word_of_shape(shape) + 1);
    bits_[word_of_shape(shape)].listed |= bit_of_shape(shape);
  }
  if (pages_.empty()) pages_.emplace_back();
  const auto [page, next] = first_after(pages_, shape, from);
  if (next != page->begin() && (next - 1)->shape == shape && (next - 1)->from == from) {
    (next - 1)->on = on;
    return;
  }
  page->insert(next, {shape, on, from});
  ++listed_;
  if (page->size() < kSwitchesPerPage) return;
  std::vector<Switch> upper(page->begin() + kSwitchesPerPage / 2, page->end());
  page->resize(kSwitchesPerPage / 2);
  page->shrink_to_fit();
  pages_.insert(page + 1, std::move(upper));
}

void ShapeSwitches::forget_before(Tick tick) {
  const bool settles = listed_ > kFewSwitches;
  // A shape's switches come oldest first, so the last that is taken has the last word on its bits.
  const auto keeps = [&](const Switch& each, const Switch* next) {
    const bool superseded = next != nullptr && next->shape == each.shape && next->from <= tick;
    const bool is_past = each.from < tick;
    if (each.shape >= kShapesWithBits) return !superseded && !(each.on && is_past);
    if (superseded) return false;
    Bits& bits = bits_[word_of_shape(each.shape)];
    const std::uint64_t bit = bit_of_shape(each.shape);
    const bool is_kept = !is_past || (!each.on && !settles);
    if (each.from <= tick && ((bits.off & bit) != 0) != (!is_kept && !each.on)) {
      bits.off ^= bit;
      settled_ = (bits.off & bit) != 0 ? settled_ + 1 : settled_ - 1;
    }
    bits.listed = is_kept ? bits.listed | bit : bits.listed & ~bit;
    return is_kept;
  };

  listed_ = 0;
  std::size_t last = 0;  // The last page that holds switches which were kept.
  for (std::size_t index = 0; index < pages_.size(); ++index) {
    std::vector<Switch>& page = pages_[index];
    const Switch* const beyond = index + 1 < pages_.size() ? pages_[index + 1].data() : nullptr;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < page.size(); ++i) {
      if (keeps(page[i], i + 1 < page.size() ? &page[i + 1] : beyond)) page[kept++] = page[i];
    }
    page.resize(kept);
    listed_ += kept;
    if (index > last && pages_[last].size() + kept <= kSwitchesPerPage / 2) {
      pages_[last].insert(pages_[last].end(), page.begin(), page.end());
      page.clear();
    } else {
      last = index;
    }
  }
  std::erase_if(pages_, [](const std::vector<Switch>& page) { return page.empty(); });
  appearances_.erase(appearances_.begin(), appearances_.lower_bound(tick));
}

bool ShapeSwitches::is_on(ShapeId shape, Tick tick) const {
  return is_set_on(shape, tick) && (!machinery_ || machinery_->is_on(shape, tick));
}

Position ShapeSwitches::offset(const World& world, ShapeId shape, Tick tick) const {
  const Position* driven = machinery_ ? machinery_->offset_before(shape, tick + 1) : nullptr;
  return driven != nullptr ? *driven : world.offset(shape, tick);
}

bool ShapeSwitches::is_set_on(ShapeId shape, Tick tick) const {
  const Bits bits = word_of_shape(shape) < bits_.size() ? bits_[word_of_shape(shape)] : Bits{};
  if ((bits.listed & bit_of_shape(shape)) != 0 || (shape >= kShapesWithBits && !pages_.empty())) {
    const auto [page, next] = first_after(pages_, shape, tick);
    if (next != page->begin() && (next - 1)->shape == shape) return (next - 1)->on;
  }
  return (bits.off & bit_of_shape(shape)) == 0;
}

bool ShapeSwitches::any_appears(Tick tick) const {
  return appearances_.contains(tick) || (machinery_ && machinery_->any_appears(tick));
}

}  // namespace foothold
