#include "shared/content/importers/advice/clues.hpp"

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "shared/content/importers/meaning/names.hpp"

namespace foothold::importers {
namespace {

struct ClueWords {
  std::optional<Clue> clue;
  std::string_view
      words;  ///< Each is followed by a space. It may take an "s", or end in "*" for any letters.
};

constexpr std::array<ClueWords, 15> kClueWords{{
    {Clue::danger,
     "spik* hazard* danger* damag* dmg hurt* harm harmful ouch kill* death* dead* die fatal lethal* lava* "
     "magma "
     "acid* poison* toxic thorn* saw sawblade buzzsaw blade fire fireball firetrap flame* laser* electric* "
     "crusher trap pit pitfall abyss instakill "},
    {Clue::collision, "collis* collid* solid solidtile impassable unwalkable "},
    {Clue::solid, "geom* physic* blocking blocker barrier boundary boundaries "},
    {Clue::structure, "block crate brick bridge ledge ceiling stair staircase pillar girder elevator lift "},
    {Clue::platform, "platform "},
    {Clue::one_way, "oneway* onesided passthr* fallthr* jumpthr* dropthr* toponly semisolid unisolid "},
    {Clue::floating, "floating "},
    {Clue::ladder, "ladder* climb* rope "},
    {Clue::backdrop, "background* backdrop bg back behind deco* scenery parallax sky shadow "},
    {Clue::overlay, "foreground* fg front overlay detail art visual prop "},
    {Clue::passable,
     "water liquid coin gem item pickup collectible collectable powerup checkpoint goal exit finish portal "
     "teleport* "},
    {Clue::aside,
     "sound sfx audio music particle effect fx light lighting lamp torch candle sign text label camera "
     "potion "
     "key switch button lever door chest flag banner path route waypoint patrol spawn* ignore* immune "
     "resist* "
     "proof safe count counter rate "},
    {Clue::creature, "enemy enemies monster mob npc boss creature foe slime zombie goblin skeleton bat "},
    {Clue::category, "type kind class tag category material name "},
    {std::nullopt,
     "level stage game room default initial first begin* start* entry entrance team red blue green yellow "
     "character "
     "char location marker spot here re respawn p a b c d "},
}};

// What a listed word says. Nothing for any other.
std::optional<Clues> look_up(std::string_view word) {
  struct Table {
    std::unordered_map<std::string_view, Clues> words;
    std::vector<std::pair<std::string_view, Clues>> stems;
  };
  static const Table kTable = [] {
    Table table;
    for (auto [clue, list] : kClueWords) {
      Clues clues;
      if (clue) clues.add(*clue);
      for (; !list.empty(); list.remove_prefix(list.find(' ') + 1)) {
        const std::string_view listed = list.substr(0, list.find(' '));
        if (listed.ends_with('*')) table.stems.emplace_back(listed.substr(0, listed.size() - 1), clues);
        table.words.emplace(listed, clues);
      }
    }
    return table;
  }();
  auto found = kTable.words.find(word);
  if (found == kTable.words.end() && word.ends_with('s'))
    found = kTable.words.find(word.substr(0, word.size() - 1));
  if (found != kTable.words.end()) return found->second;
  for (const auto& [stem, clues] : kTable.stems) {
    if (word.starts_with(stem)) return clues;
  }
  return std::nullopt;
}

// No name that a person types is longer, and this keeps the search short.
constexpr std::size_t kLongestRead = 80;

constexpr std::array<std::pair<Sense, Clue>, 9> kSenses{{{Sense::hazard, Clue::danger},
                                                         {Sense::solid, Clue::solid},
                                                         {Sense::platform, Clue::platform},
                                                         {Sense::one_way, Clue::one_way},
                                                         {Sense::ladder, Clue::ladder},
                                                         {Sense::slope, Clue::slope},
                                                         {Sense::moving, Clue::moving},
                                                         {Sense::scenery, Clue::aside},
                                                         {Sense::foreign, Clue::aside}}};

}  // namespace

Clues::Clues(std::string_view name) {
  name = name.substr(0, kLongestRead);
  const std::vector<std::string> words = words_of(name);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<Clues> listed = look_up(words[i]);
    if (listed) add(*listed);
    if (!listed && NameReading(words[i]).has(Sense::unknown)) add(Clue::strange);
    // Such as "pass through".
    if (i + 1 < words.size() && look_up(words[i] + words[i + 1]).value_or(Clues()).has(Clue::one_way))
      add(Clue::one_way);
  }
  const NameReading reading(name);
  for (const auto& [sense, clue] : kSenses) {
    // A thing may float and still be solid.
    if (reading.has(sense) && !(clue == Clue::one_way && has(Clue::floating))) add(clue);
  }
}

}  // namespace foothold::importers
