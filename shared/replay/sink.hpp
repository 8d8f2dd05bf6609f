#pragma once

#include <functional>
#include <string>

#include "shared/replay/block.hpp"

namespace foothold {

class Recorder;

namespace replay {

/// Takes one recording's blocks, the first of which has the header. False once the recording has stopped.
using Sink = std::function<bool(Block)>;

/// A new file in the recorder's folder, with `label` in its name. The recorder must outlive it.
Sink open_file(Recorder& recorder, std::string label);

}  // namespace replay
}  // namespace foothold
