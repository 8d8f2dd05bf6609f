#pragma once

#include <cstdint>
#include <memory>

#include "shared/simulation/math/box.hpp"
#include "shared/support/function_ref.hpp"

class b2DynamicTree;

namespace foothold {

/// The broad phase: Box2D's tree. It works in floats, so which extra boxes it offers, and in what order,
/// differs between platforms. Callers filter by integer boxes and never depend on the order.
class BoxTree {
 public:
  BoxTree();
  BoxTree(BoxTree&&) noexcept;
  BoxTree& operator=(BoxTree&&) noexcept;
  ~BoxTree();

  void insert(const Box& box, std::uint32_t id);
  /// Visits every box that touches `box`, and some that nearly do.
  void query(const Box& box, FunctionRef<std::uint32_t> visit) const;

 private:
  std::unique_ptr<b2DynamicTree> tree_;
};

}  // namespace foothold
