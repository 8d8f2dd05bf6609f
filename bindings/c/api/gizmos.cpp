#include "foothold/gizmos.hpp"

#include "bindings/c/objects.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

static_assert(FOOTHOLD_GIZMO_HAZARD_BOX == static_cast<int>(GizmoKind::hazard_box));

struct GizmosObject {
  Gizmos gizmos;
  std::span<const Gizmo> latest;
};

}  // namespace

template <>
struct foothold::c::Behind<foothold_gizmos> {
  using Object = GizmosObject;
  static constexpr std::string_view kName = "gizmos";
};

foothold_result foothold_gizmos_create(foothold_gizmos** gizmos) {
  return create(gizmos, [] { return std::make_shared<GizmosObject>(); });
}

foothold_result foothold_gizmos_destroy(foothold_gizmos* gizmos) { return destroy(gizmos); }

foothold_result foothold_gizmos_update(foothold_gizmos* gizmos, foothold_controller* controller,
                                       const foothold_state* state, foothold_tick last_tick,
                                       foothold_point position, const foothold_input* input,
                                       const foothold_point* confirmed) {
  return with(gizmos, [&](GizmosObject& self) {
    self.latest = {};
    const Use used(controller);
    Controller& prober = *used->controller;
    const Tick tick{ranged(last_tick, -1, kLastTick, "last_tick")};
    const CharacterState character = state_of(state, prober.world()).character;
    GizmoSubject subject{point_of(position, "position"), tick, character, prober.report(character, tick + 1)};
    if (input != nullptr) subject.input = input_of(input);
    if (confirmed != nullptr) subject.confirmed_position = point_of(*confirmed, "confirmed");
    self.latest = self.gizmos.update(prober, subject);
  });
}

foothold_result foothold_gizmos_get(foothold_gizmos* gizmos, int32_t index, foothold_gizmo* gizmo) {
  return with(gizmos, [&](GizmosObject& self) {
    const Answer answer(gizmo, "gizmo");
    if (!is_listed(index, self.latest.size())) return false;
    const Gizmo& found = self.latest[index];
    answer.give({.size = 0,
                 .kind = static_cast<std::int32_t>(found.kind),
                 .is_box = found.shape == GizmoShape::box,
                 .red = found.colour.red,
                 .green = found.colour.green,
                 .blue = found.colour.blue,
                 .alpha = found.colour.alpha,
                 .from = to_c(found.from),
                 .to = to_c(found.to)});
    return true;
  });
}
