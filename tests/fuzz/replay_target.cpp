// Recordings: whole files, and blocks that are then packed, so that mutations get past the checksums.
#include <algorithm>
#include <cstring>

#include "foothold/error.hpp"
#include "shared/replay/block_codec.hpp"
#include "shared/replay/container.hpp"
#include "shared/replay/explain.hpp"
#include "shared/replay/playback.hpp"
#include "tests/fuzz/target.hpp"

namespace foothold::fuzz {
namespace {

using Size = std::uint16_t;
constexpr std::size_t kSeedBytes = 8'000;
constexpr int kMostTicks = 300;

/// From blocks that each follow their size.
Buffer packed(Bytes input) {
  static replay::Packer packer;
  Buffer file = replay::preamble();
  while (input.size() > sizeof(Size)) {
    Size size = 0;
    std::memcpy(&size, input.data(), sizeof size);
    const Bytes block = input.subspan(sizeof size, std::min<std::size_t>(size, input.size() - sizeof size));
    const Buffer bytes = packer.pack(block);
    file.insert(file.end(), bytes.begin(), bytes.end());
    input = input.subspan(sizeof size + block.size());
  }
  return file;
}

bool run(Bytes input) {
  const bool is_file = !input.empty() && input[0] == replay::preamble()[0];
  std::optional<replay::Recording> recording;
  try {
    recording = replay::read_recording(is_file ? input : Bytes(packed(input)), "recording");
  } catch (const InputError&) {
    return false;
  }
  replay::Playback playback(*recording, {});
  for (int i = 0; i < kMostTicks; ++i) {
    const Tick before = playback.tick();
    if (!playback.step()) break;
    require(playback.tick() > before && playback.tick() <= recording->last,
            "a step goes on, within the range");
  }
  playback.seek(recording->last);
  require(!playback.step(), "nothing follows the last tick");
  for (const replay::Stage& stage : recording->stages) {
    for (const replay::Correction& correction : stage.corrections) {
      require(!explain(stage, correction).detail.empty(), "every correction has a cause");
      require(!scenario_of(stage, correction).empty(), "every correction has a scenario");
    }
  }
  return true;
}

/// As many of its first blocks as a fuzzer's input holds, each with one short correction at most.
Buffer unpacked(const Buffer& file) {
  Buffer seed;
  replay::Unpacker blocks(file);
  while (const std::optional<Buffer> stored = blocks.next()) {
    replay::Block block = replay::decode_block(*stored);
    std::erase_if(block.corrections,
                  [](const replay::Correction& each) { return each.predicted.size() > 3; });
    block.corrections.resize(std::min<std::size_t>(block.corrections.size(), 1));
    // The samples are older than groups of switches.
    if (block.world)
      block.switches.push_back(
          {block.origin, {{}, block.origin}, std::make_shared<ShapeRuns>(ShapeRuns{{1, 2}})});
    const Buffer bytes = encode(block);
    if (seed.size() + bytes.size() > kSeedBytes) break;
    seed.insert(seed.end(),
                {static_cast<std::uint8_t>(bytes.size()), static_cast<std::uint8_t>(bytes.size() >> 8)});
    seed.insert(seed.end(), bytes.begin(), bytes.end());
  }
  return seed;
}

std::vector<Buffer> seeds() {
  const Buffer server = source_file("tests/replay/samples/server_v1.replay");
  const Buffer client = source_file("tests/replay/samples/client_v1.replay");
  return {server, client, unpacked(server), unpacked(client)};
}

}  // namespace

Target replay_target() { return {"replay", run, seeds}; }

}  // namespace foothold::fuzz
