// What the module asks of the page. src/module.ts answers.
#pragma once

#include <cstddef>
#include <cstdint>

#include "foothold/foothold.h"

#ifdef __wasm__
#define FOOTHOLD_FROM_PAGE(name) extern "C" __attribute__((import_module("page"), import_name(#name)))
#define FOOTHOLD_TO_PAGE(name) extern "C" __attribute__((export_name(#name)))
#else
#define FOOTHOLD_FROM_PAGE(name) extern "C"
#define FOOTHOLD_TO_PAGE(name) extern "C"
#endif

FOOTHOLD_FROM_PAGE(random) void page_random(void* bytes, std::size_t count);

/// Runs a function of the abilities that the page knows by that number.
FOOTHOLD_FROM_PAGE(runAbility) foothold_result page_run_ability(void* number, int hook, void* tick);

// A `route` is the page's number for the way to one server, and a `peer` its number for one connection.

/// Zero if it cannot.
FOOTHOLD_FROM_PAGE(dial) std::uint32_t page_dial(std::uint32_t route);
/// False when nothing has happened. A message is copied into `message`, and `event.data` is left alone.
FOOTHOLD_FROM_PAGE(poll)
bool page_poll(std::uint32_t route, foothold_transport_event* event, std::uint8_t* message);
FOOTHOLD_FROM_PAGE(send)
void page_send(std::uint32_t route, std::uint32_t peer, int channel, const void* message, std::size_t length);
FOOTHOLD_FROM_PAGE(close) void page_close(std::uint32_t route, std::uint32_t peer, int reason);
FOOTHOLD_FROM_PAGE(backlog) std::size_t page_backlog(std::uint32_t route, std::uint32_t peer);
FOOTHOLD_FROM_PAGE(isAnswered) bool page_is_answered(std::uint32_t route, std::uint32_t peer);
/// The last call about a route.
FOOTHOLD_FROM_PAGE(release) void page_release(std::uint32_t route);
