// What `foothold replay` prints, for people and as JSON.
#pragma once

#include <string>
#include <vector>

#include "foothold/replay.hpp"

namespace foothold::tools {

std::string info_text(Replay& replay);
std::string info_json(Replay& replay);

std::string explanations_text(const std::vector<Explanation>& explanations);
std::string explanations_json(const std::vector<Explanation>& explanations);

}  // namespace foothold::tools
