#include "bindings/c/errors.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <new>
#include <utility>

#include "foothold/error.hpp"

namespace foothold::c {
namespace {

// Fixed, so that reporting a lack of memory needs none.
thread_local std::array<char, 2'048> error_text{};
thread_local Call* innermost = nullptr;

/// Writes `text` from `start` on, and gives the new length.
std::size_t write_error(std::size_t start, const char* text) {
  std::size_t length = std::min(std::strlen(text), error_text.size() - 1 - start);
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // Cut between characters.
  std::memmove(&error_text[start], text, length);
  error_text[start + length] = '\0';
  return start + length;
}

}  // namespace

Call::Call() : outer_(std::exchange(innermost, this)) {}

Call::~Call() { innermost = outer_; }

void Call::defer_exception() {
  if (innermost != nullptr && !innermost->deferred_) innermost->deferred_ = std::current_exception();
}

void Call::throw_deferred() {
  if (innermost->deferred_) std::rethrow_exception(innermost->deferred_);
}

foothold_result Call::report_exception(const char* function) {
  const auto report = [&](foothold_result result, const char* message) {
    write_error(write_error(write_error(0, function), ": "), message);
    return result;
  };
  try {
    throw;
  } catch (const Failure& failure) {
    return report(failure.result(), failure.what());
  } catch (const InputError& error) {
    return report(FOOTHOLD_ERROR_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return report(FOOTHOLD_ERROR_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return report(FOOTHOLD_ERROR_SYSTEM, error.what());
  } catch (...) {
    return report(FOOTHOLD_ERROR_CALLBACK, "a callback threw an exception");
  }
}

const char* last_error() { return error_text.data(); }

void set_last_error(const char* message) { write_error(0, message); }

bool check_callback(const char* name, foothold_result result) {
  if (result >= FOOTHOLD_OK) return result == FOOTHOLD_OK;
  const std::string cause = error_text[0] != '\0' ? error_text.data() : "returned " + std::to_string(result);
  throw Failure(FOOTHOLD_ERROR_CALLBACK, name + (": " + cause));
}

}  // namespace foothold::c
