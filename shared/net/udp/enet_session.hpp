#pragma once

#include <enet/enet.h>

#include <stdexcept>

namespace foothold {

/// Keeps ENet started, and with it Winsock, which even looking up a name needs. Any number may overlap.
class EnetSession {
 public:
  EnetSession() {
    if (enet_initialize() != 0) throw std::runtime_error("ENet cannot start");
  }
  EnetSession(const EnetSession&) = delete;
  EnetSession& operator=(const EnetSession&) = delete;
  ~EnetSession() { enet_deinitialize(); }
};

}  // namespace foothold
