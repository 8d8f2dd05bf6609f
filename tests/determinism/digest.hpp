#pragma once

#include <cstdint>
#include <string>

#include "foothold/controller.hpp"

namespace foothold::test {

/// A running hash. It takes values, never memory, so padding and byte order play no part.
class Digest {
 public:
  void add(const CharacterState& state);
  void add(const GameState& game);
  void add(const GroundReport& report);
  void add(const Event& event);
  void add(const Landing& landing);
  void add(Position position);
  void add(std::uint64_t hash);
  /// The exact bits of every number that was read from the files.
  void add(const Level& level);
  void add(const Settings& settings);

  [[nodiscard]] std::string hex() const;

 private:
  template <class... Values>
  void mix(Values... values);

  std::uint64_t hash_ = 0;
};

}  // namespace foothold::test
