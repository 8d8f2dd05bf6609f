// The time from a square map's file to a `World`, by its side. An item is a cell.
#include <benchmark/benchmark.h>

#include "foothold/files.hpp"
#include "shared/support/random.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::bench {
namespace {

enum class Format : std::uint8_t { tmx, tiled_json, ldtk };

// Storeys of ground with gaps, a slope, a one-way platform and a ladder in each room.
// Or noise, which hardly merges.
std::string cells(int side, bool noise) {
  Random random(1);
  std::string text;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const int across = (x + y / 10 * 7) % 32;
      int tile = y % 10 >= 7 && across < 28 ? 1 : 0;
      if (y % 10 == 6 && across == 4) tile = 2;
      if (y % 10 == 3 && across >= 10 && across < 15) tile = 3;
      if (across == 28) tile = 4;
      text += {static_cast<char>('0' + (noise ? random.between(0, 1) : tile)), ','};
    }
    text += '\n';
  }
  return text.substr(0, text.size() - 2);
}

std::string map_text(Format format, int side, bool noise) {
  const std::string size = std::to_string(side);
  if (format == Format::tmx) {
    return "<map tilewidth='16' tileheight='16'><tileset firstgid='1' source='tiles.tsx'/><layer "
           "name='Ground' width='" +
           size + "' height='" + size + "'><data encoding='csv'>" + cells(side, noise) +
           "</data></layer></map>";
  }
  if (format == Format::tiled_json) {
    return R"({"tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
      "layers": [{"type": "tilelayer", "name": "Ground", "width": )" +
           size + R"(, "height": )" + size + R"(, "data": [)" + cells(side, noise) + "]}]}";
  }
  return R"({"defaultGridSize": 16, "defs": {"layers": [{"uid": 1, "intGridValues": [
    {"value": 3, "identifier": "platform"}, {"value": 4, "identifier": "ladder"}]}]},
    "levels": [{"identifier": "A", "layerInstances": [{"__identifier": "Ground", "__type": "IntGrid",
    "layerDefUid": 1, "__gridSize": 16, "__cWid": )" +
         size + R"(, "__cHei": )" + size + R"(, "intGridCsv": [)" + cells(side, noise) + "]}]}]}";
}

void map(benchmark::State& run, Format format, bool noise) {
  const test::ScratchFolder folder;
  folder.write("tiles.tsx",
               "<tileset tilewidth='16' tileheight='16'><tile id='1'><objectgroup><object>"
               "<polygon points='0,16 16,0 16,16'/></object></objectgroup></tile>"
               "<tile id='2' type='platform'/><tile id='3' type='ladder'/></tileset>");
  const std::string file = folder.write("map", map_text(format, static_cast<int>(run.range()), noise));
  while (run.KeepRunning())
    run.counters["shapes"] = static_cast<double>(load_world(file, "").level().shapes.size());
  run.SetItemsProcessed(run.iterations() * run.range() * run.range());
}

constexpr auto kSides = [](auto* family) {
  family->Arg(500)->Arg(1'000)->Arg(2'000)->Unit(benchmark::kMillisecond);
};

BENCHMARK_CAPTURE(map, tmx, Format::tmx, false)->Apply(kSides);
BENCHMARK_CAPTURE(map, tiled_json, Format::tiled_json, false)->Apply(kSides);
BENCHMARK_CAPTURE(map, ldtk, Format::ldtk, false)->Apply(kSides);
BENCHMARK_CAPTURE(map, noise, Format::tmx, true)->Apply(kSides);

}  // namespace
}  // namespace foothold::bench
