#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "foothold/replay.hpp"
#include "shared/support/random.hpp"
#include "tests/end_to_end/process.hpp"
#include "tests/game/table.hpp"

namespace foothold::test {

using testing::HasSubstr;

/// A folder for recordings. They are whole once all who hold its recorder are gone.
class Shelf : public ScratchFolder {
 public:
  [[nodiscard]] std::shared_ptr<Recorder> recorder(RecorderOptions options = {.wait_for_disk = true}) const {
    return std::make_shared<Recorder>(path().string(), std::move(options));
  }

  [[nodiscard]] std::vector<std::string> files() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path())) {
      if (entry.path().extension() == ".replay") names.push_back(entry.path().string());
    }
    std::sort(names.begin(), names.end());
    return names;
  }

  [[nodiscard]] std::string file() const { return files().at(0); }
};

struct Outcome {
  int status;
  std::string output;
  std::string errors;
};

inline Outcome run_foothold(Words arguments) {
  Process program("foothold", std::move(arguments));
  const int status = program.wait();
  return {status, program.output(), program.errors()};
}

/// Changes one byte, so that its command carries only a part of the state.
inline void poke_game_state(GameRoom& room, Random& random) {
  for (const PlayerId id : room.characters()) {
    GameState game = room.character(id)->game;
    game.bytes[random.between(8, 127)] = static_cast<unsigned char>(random.between(1, 255));
    room.set_game_state(id, game);
  }
}

inline std::string sample(const std::string& name) {
  return FOOTHOLD_SOURCE_DIR "/tests/replay/samples/" + name;
}

}  // namespace foothold::test
