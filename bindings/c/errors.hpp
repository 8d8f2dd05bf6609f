// Turns exceptions into results on the way out of the library, and a callback's results into exceptions.
#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "foothold/c/base.h"

namespace foothold::c {

/// An error with a result of its own. An `InputError` is always `FOOTHOLD_ERROR_ARGUMENT`.
class Failure : public std::runtime_error {
 public:
  Failure(foothold_result result, const std::string& message) : runtime_error(message), result_(result) {}
  [[nodiscard]] foothold_result result() const { return result_; }

 private:
  foothold_result result_;
};

/// A call into the library, while it runs on this thread.
class Call {
 public:
  Call();
  ~Call();
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  /// Keeps the exception that is being handled for the innermost call to report, unless it has one.
  static void defer_exception();
  /// Makes the exception that is being handled the last error.
  static foothold_result report_exception(const char* function);
  static void throw_deferred();

 private:
  Call* outer_;
  std::exception_ptr deferred_;
};

/// The whole of every exported function. `body` returns nothing, or false for `FOOTHOLD_NONE`.
template <class Body>
foothold_result guard(Body body, const char* function = __builtin_FUNCTION()) noexcept {
  Call running;
  try {
    bool done = true;
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
    } else {
      done = body();
    }
    Call::throw_deferred();
    return done ? FOOTHOLD_OK : FOOTHOLD_NONE;
  } catch (...) {
    return Call::report_exception(function);
  }
}

const char* last_error();
void set_last_error(const char* message);

/// Throws for a callback's error. False for `FOOTHOLD_NONE`.
bool check_callback(const char* name, foothold_result result);

/// Calls one of the game's functions, if it has that one.
template <class Callback, class... Arguments>
bool call(const char* name, Callback callback, Arguments... arguments) {
  if (callback == nullptr) return false;
  set_last_error("");
  return check_callback(name, callback(arguments...));
}

/// For callbacks that destructors may reach: what `body` throws is kept for the enclosing `guard` to report.
template <class Body>
void deferring_errors(Body body) noexcept {
  try {
    body();
  } catch (...) {
    Call::defer_exception();
  }
}

}  // namespace foothold::c
