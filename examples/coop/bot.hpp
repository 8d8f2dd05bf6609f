#pragma once

#include <foothold/client.hpp>

namespace coop {

/// A partner that knows only what its screen shows. It has no role and no plan: it takes whichever half of a
/// puzzle its friend leaves, so it plays with a person as it does with another bot.
class Bot {
 public:
  /// Once a frame, while the client is playing.
  foothold::Input operator()(const foothold::Client& client);

 private:
  foothold::Tick jump_until_;
};

}  // namespace coop
