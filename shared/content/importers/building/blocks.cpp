#include "shared/content/importers/building/blocks.hpp"

#include <algorithm>
#include <tuple>

namespace foothold::importers {
namespace {

using Axis = Length Position::*;

template <Axis along, Axis across>
bool join(Block& last, const Block& next) {
  const bool lined_up = last.style == next.style && last.box.min.*across == next.box.min.*across &&
                        last.box.max.*across == next.box.max.*across;
  if (!lined_up || next.box.min.*along < last.box.min.*along || next.box.min.*along > last.box.max.*along)
    return false;
  last.box.max.*along = std::max(last.box.max.*along, next.box.max.*along);
  return true;
}

bool join_in_column(Block& last, const Block& next) {
  return last.kind != ShapeKind::one_way && join<&Position::y, &Position::x>(last, next);
}

template <Axis along, Axis across>
void merge_along(std::vector<Block>& blocks, bool (*join_pair)(Block&, const Block&)) {
  const auto key = [](const Block& block) {
    return std::tuple(block.style, (block.box.min.*across).raw, (block.box.max.*across).raw,
                      (block.box.min.*along).raw, (block.box.max.*along).raw);
  };
  std::sort(blocks.begin(), blocks.end(), [&](const Block& a, const Block& b) { return key(a) < key(b); });
  std::size_t kept = 0;
  for (const Block& block : blocks) {
    if (kept == 0 || !join_pair(blocks[kept - 1], block)) blocks[kept++] = block;
  }
  blocks.resize(kept);
}

}  // namespace

bool join_in_row(Block& last, const Block& next) {
  return last.kind != ShapeKind::ladder && join<&Position::x, &Position::y>(last, next);
}

void merge(std::vector<Block>& blocks) {
  merge_along<&Position::x, &Position::y>(blocks, join_in_row);
  merge_along<&Position::y, &Position::x>(blocks, join_in_column);
}

}  // namespace foothold::importers
