// Fills in the C API's callbacks, with the abilities that are compiled in or with a page's own.
#include "bindings/c/objects.hpp"
#include "bindings/web/module/page.hpp"
#include "foothold/web_game.hpp"

namespace {

const foothold::Abilities& compiled_abilities() {
  static const foothold::Abilities abilities = foothold::web_abilities();
  return abilities;
}

template <auto kHook>
foothold_result run_compiled(void* /*user*/, foothold_ability* ability) {
  const foothold::c::Claim lent(ability, "ability", false);
  (compiled_abilities().*kHook)(*static_cast<foothold::AbilityTick*>(lent.object()));
  return FOOTHOLD_OK;
}

foothold_result run_compiled_room(void* /*user*/, foothold_room_tick* room) {
  compiled_abilities().room_tick(*foothold::c::Use(room));
  return FOOTHOLD_OK;
}

template <int kHook, class Handle>
foothold_result run_in_page(void* number, Handle* tick) {
  return page_run_ability(number, kHook, tick);
}

}  // namespace

FOOTHOLD_TO_PAGE(compiledAbilities) void web_compiled_abilities(foothold_abilities* abilities) {
  using foothold::Abilities;
  const Abilities& compiled = compiled_abilities();
  *abilities = FOOTHOLD_INIT(foothold_abilities);
  abilities->version = compiled.version.c_str();
  if (compiled.before_move) abilities->before_move = run_compiled<&Abilities::before_move>;
  if (compiled.after_move) abilities->after_move = run_compiled<&Abilities::after_move>;
  if (compiled.room_tick) abilities->room_tick = run_compiled_room;
}

/// The page has set `version` and `user`. Bit n of `hooks` says that it has the nth function.
FOOTHOLD_TO_PAGE(pageAbilities) void web_page_abilities(foothold_abilities* abilities, int hooks) {
  if ((hooks & 1) != 0) abilities->before_move = run_in_page<0>;
  if ((hooks & 2) != 0) abilities->after_move = run_in_page<1>;
  if ((hooks & 4) != 0) abilities->room_tick = run_in_page<2>;
}
