#include "shared/simulation/controller/sensing/report.hpp"

#include "shared/simulation/controller/sensing/edges.hpp"
#include "shared/simulation/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

void describe_ground(GroundReport& report, const Surroundings& around, const Ground& ground) {
  const Vector<Ratio> tangent = tangent_of(ground, around.world);
  report.grounded = true;
  report.normal = {-tangent.y, tangent.x};
  report.slope_angle = ground.contact == Contact::slope ? ground.piece->angle() : Angle{};
  report.on_slope = report.slope_angle > kDegree;
  report.shape = ground.piece->shape;
  report.surface = ground.piece->surface;
  report.can_drop = ground.can_drop;
  if (report.shape == ShapeId::none) {
    report.on_character = around.company->body(ground.piece->id).player;
    report.on_object = around.company->body(ground.piece->id).object;
  }

  const bool left = ray_finds_ground(around, around.state.position, -1);
  const bool right = ray_finds_ground(around, around.state.position, 1);
  report.near_edge = left != right;
  report.edge = left == right ? Side::none : left ? Side::right : Side::left;
  report.over_void = !left && !right;
}

}  // namespace

void fill_report(GroundReport& report, const Surroundings& around, const Ground& ground) {
  const CharacterState& state = around.state;
  if (state.mode == Mode::dead) return;
  if (state.grounded && ground.supports()) describe_ground(report, around, ground);
  if (state.upside_down != 0) report.normal = upturned(report.normal);

  const Box body = around.tuning.body_at(state.position);
  report.can_coyote_jump = state.coyote_ticks > 0;
  report.wall = static_cast<Side>(wall_beside(around, body).side);
  around.for_each(Role::one_way, body, [&](const Piece& platform) {
    report.passing_through = report.passing_through || overlaps(platform, body);
  });
}

}  // namespace foothold
