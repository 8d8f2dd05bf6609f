// libFuzzer's way in: foothold-fuzz --target=NAME [--seeds=FOLDER] [libFuzzer's flags and folders].
// It writes the target's seeds into that folder first. libFuzzer leaves flags with two dashes alone.
#include <fstream>
#include <span>
#include <string>

#include "tests/fuzz/target.hpp"

namespace foothold::fuzz {
namespace {

Target chosen{};

std::string_view flag_value(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) return argument.substr(prefix.size());
  }
  return {};
}

void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  int number = 0;
  for (const Buffer& seed : chosen.seeds()) {
    require(chosen.run(seed), "every seed is accepted, or the fuzzer would explore only refusals");
    std::ofstream file(folder / ("seed-" + std::to_string(++number)), std::ios::binary);
    require(!(file << as_text(seed) << std::flush).fail(), "the seeds can be written");
  }
}

void start(std::span<char*> arguments) {
  std::vector<Target> targets = all_targets();
#ifdef FOOTHOLD_WEB
  targets.push_back(web_target());
#endif
  for (const Target& target : targets) {
    if (target.name == flag_value(arguments, "--target=")) chosen = target;
  }
  require(chosen.run != nullptr,
          "--target= names server, client, token, level, settings, tiled, ldtk, replay or web");
  const std::string_view folder = flag_value(arguments, "--seeds=");
  if (!folder.empty()) write_seeds(folder);
}

}  // namespace
}  // namespace foothold::fuzz

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  foothold::fuzz::start({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  foothold::fuzz::chosen.run({data, size});
  return 0;
}
