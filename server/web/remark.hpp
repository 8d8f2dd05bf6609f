// What a data channel cannot say by itself. Each is a text message on the reliable channel, where all of
// Foothold's own are binary.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "foothold/network.hpp"

namespace foothold::web {

struct Remark {
  enum class Kind : std::uint8_t {
    ack,  ///< From a page: it has taken `number` bytes of reliable messages in all.
    bye,  ///< The sender has ended the connection, and `number` is the `Reason`.
  };

  Kind kind = Kind::ack;
  std::uint64_t number = 0;
};

/// Such as "bye 5".
std::string text_of(const Remark& remark);
std::optional<Remark> parse_remark(Bytes text);

}  // namespace foothold::web
