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
thread_local std::array<char, 2'048> last_error{};
thread_local Call* innermost = nullptr;

foothold_result report(foothold_result result, const char* message) {
  std::size_t length = std::min(std::strlen(message), last_error.size() - 1);
  while (length > 0 && (message[length] & 0xC0) == 0x80) --length;  // Cut between characters.
  std::memmove(last_error.data(), message, length);
  last_error[length] = '\0';
  return result;
}

}  // namespace

Call::Call() : outer_(std::exchange(innermost, this)) {}

Call::~Call() { innermost = outer_; }

void Call::defer_exception() {
  if (innermost != nullptr && !innermost->deferred_) innermost->deferred_ = std::current_exception();
}

void Call::throw_deferred() const {
  if (deferred_) std::rethrow_exception(deferred_);
}

foothold_result Call::report_exception() {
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

void clear_last_error() { last_error[0] = '\0'; }

bool check_callback(const char* name, foothold_result result) {
  if (result >= FOOTHOLD_OK) return result == FOOTHOLD_OK;
  const std::string cause = last_error[0] != '\0' ? last_error.data() : "returned " + std::to_string(result);
  throw Failure(FOOTHOLD_ERROR_CALLBACK, name + (": " + cause));
}

}  // namespace foothold::c

const char* foothold_version() { return FOOTHOLD_VERSION; }

const char* foothold_last_error() { return foothold::c::last_error.data(); }

foothold_result foothold_fail(const char* message) {
  return foothold::c::report(FOOTHOLD_ERROR_CALLBACK, message != nullptr ? message : "failed");
}
