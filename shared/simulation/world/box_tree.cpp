#include "shared/simulation/world/box_tree.hpp"

#include <box2d/b2_dynamic_tree.h>

namespace foothold {
namespace {

// Box2D pads each inserted box by 0.1 m, fifty times what a float loses at the world's rim.
b2AABB to_box2d(const Box& box) {
  const auto metres = [](Length length) { return static_cast<float>(length.raw) / kMetre.raw; };
  return {{metres(box.min.x), metres(box.min.y)}, {metres(box.max.x), metres(box.max.y)}};
}

struct Visitor {
  const b2DynamicTree& tree;
  FunctionRef<std::uint32_t> visit;

  // NOLINTNEXTLINE(readability-identifier-naming): Box2D calls it by this name.
  [[nodiscard]] bool QueryCallback(int32 proxy) const {
    visit(static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(tree.GetUserData(proxy))));
    return true;
  }
};

}  // namespace

BoxTree::BoxTree() : tree_(std::make_unique<b2DynamicTree>()) {}
BoxTree::BoxTree(BoxTree&&) noexcept = default;
BoxTree& BoxTree::operator=(BoxTree&&) noexcept = default;
BoxTree::~BoxTree() = default;

void BoxTree::insert(const Box& box, std::uint32_t id) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the pointer only carries the id.
  tree_->CreateProxy(to_box2d(box), reinterpret_cast<void*>(std::uintptr_t{id}));
}

void BoxTree::query(const Box& box, FunctionRef<std::uint32_t> visit) const {
  Visitor visitor{*tree_, visit};
  tree_->Query(&visitor, to_box2d(box));
}

}  // namespace foothold
