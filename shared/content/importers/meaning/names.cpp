#include "shared/content/importers/meaning/names.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "shared/content/documents/spelling.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

using formats::same_word;

struct WordList {
  Sense sense;
  std::string_view words;  ///< Each is followed by a space, and may take an "s".
};

constexpr std::array<WordList, 13> kVocabulary{{
    {Sense::filler,
     "layer tile object entity entities grid map zone area region box boxes shape rect rectangle polygon "
     "mask block trap is has can and main static point position pos left right top bottom up down mid middle "
     "center centre "
     "ice wood metal grass stone "},
    {Sense::solid, "solid collision collide collider collidable ground terrain wall floor blocked obstacle "},
    {Sense::platform, "platform "},
    {Sense::slope, "slope ramp "},
    {Sense::one_way, "oneway unisolid semisolid floating jumpthrough jumpthru dropthrough "},
    {Sense::ladder, "ladder climbable "},
    {Sense::hazard, "spike hazard lava kill killing death deadly lethal "},
    {Sense::moving, "moving "},
    {Sense::scenery,
     "background bg back backdrop deco decor decoration parallax shadow no non not empty air "},
    {Sense::foreign, "enemy enemies monster mob npc boss item coin camera "},
    {Sense::goal, "goal exit finish end "},
    {Sense::player, "player hero "},
    {Sense::start, "spawn start "},
}};

// Longer runs of letters are not searched for words, which keeps the search short.
constexpr std::size_t kLongestCompound = 32;

Sense sense_of(std::string_view word) {
  static const std::unordered_map<std::string_view, Sense> kSenses = [] {
    std::unordered_map<std::string_view, Sense> senses;
    for (const WordList& list : kVocabulary) {
      for (std::string_view rest = list.words; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
        senses.emplace(rest.substr(0, rest.find(' ')), list.sense);
      }
    }
    return senses;
  }();
  auto found = kSenses.find(word);
  if (found == kSenses.end() && word.ends_with('s')) found = kSenses.find(word.substr(0, word.size() - 1));
  return found == kSenses.end() ? Sense::unknown : found->second;
}

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_letter(char letter) {
  return is_upper(letter) || (letter >= 'a' && letter <= 'z') || (letter & 0x80) != 0;
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char letter : name) {
    if (is_letter(letter)) {
      if (!is_letter(previous) || (is_upper(letter) && !is_upper(previous))) words.emplace_back();
      words.back() += letter;
    }
    previous = letter;
  }
  for (std::string& word : words) word = lower_case(word);
  return words;
}

std::string plain_name(std::string_view name) {
  std::string plain = lower_case(name);
  std::erase_if(plain, [](char letter) {
    return !is_letter(letter) && (letter < '0' || letter > '9') && letter != '*';
  });
  return plain;
}

bool fits(std::string_view pattern, std::string_view name) {
  const std::size_t first = pattern.find('*');
  if (first == std::string_view::npos) return pattern == name;
  if (!name.starts_with(pattern.substr(0, first))) return false;
  std::size_t at = first;
  pattern.remove_prefix(first + 1);
  for (std::size_t star = pattern.find('*'); star != std::string_view::npos; star = pattern.find('*')) {
    at = name.find(pattern.substr(0, star), at);
    if (at == std::string_view::npos) return false;
    at += star;
    pattern.remove_prefix(star + 1);
  }
  return name.substr(at).ends_with(pattern);
}

const Properties::value_type* find_property(const Traits& traits, std::string_view plain_key) {
  for (const Properties::value_type& property : traits.properties) {
    const std::string_view key = property.first;
    if (plain_name(key.substr(key.rfind('.') + 1)) == plain_key || plain_name(key) == plain_key)
      return &property;
  }
  return nullptr;
}

std::string_view without_prefix(std::string_view key) { return key.substr(key.find_last_of(".:/") + 1); }

bool is_true(std::string_view value) {
  return same_word(value, "true") || same_word(value, "yes") || value == "1";
}

bool is_false(std::string_view value) {
  return same_word(value, "false") || same_word(value, "no") || value == "0";
}

NameReading::NameReading(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  std::string whole;
  for (const std::string& word : words) whole += word;
  if (add_if_known(whole)) return;
  for (std::size_t i = 0; i < words.size(); ++i) {
    // Such as "one way".
    const Sense pair = i + 1 < words.size() ? sense_of(words[i] + words[i + 1]) : Sense::unknown;
    if (pair != Sense::unknown) ++i;
    if (pair != Sense::unknown || !add_if_known(words[i])) add(pair);
  }
}

// Adds the words that the letters spell, if known words spell them all.
bool NameReading::add_if_known(std::string_view letters) {
  if (letters.size() > kLongestCompound) return false;
  // For each start, the longest word after which the rest can be spelt too.
  std::array<std::size_t, kLongestCompound> length{};
  for (std::size_t start = letters.size(); start-- > 0;) {
    for (std::size_t end = letters.size(); end > start && length[start] == 0; --end) {
      const bool rest_is_known = end == letters.size() || length[end] != 0;
      if (rest_is_known && sense_of(letters.substr(start, end - start)) != Sense::unknown)
        length[start] = end - start;
    }
  }
  if (length[0] == 0) return false;
  for (std::size_t at = 0; at < letters.size(); at += length[at])
    add(sense_of(letters.substr(at, length[at])));
  return true;
}

void NameReading::add(Sense sense) {
  senses_ |= 1U << static_cast<int>(sense);
  if (sense == Sense::goal) add(Sense::unknown);
  if (sense != Sense::filler && sense != Sense::moving) head_ = sense;
}

}  // namespace foothold::importers
