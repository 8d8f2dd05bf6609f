// Results, errors and the version. The rules for all of the C API are in foothold.h.
#ifndef FOOTHOLD_C_BASE_H
#define FOOTHOLD_C_BASE_H

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define FOOTHOLD_EXPORT __attribute__((visibility("default")))
#elif defined(FOOTHOLD_BUILDING_C)
#define FOOTHOLD_EXPORT __declspec(dllexport)
#else
#define FOOTHOLD_EXPORT
#endif

/// `FOOTHOLD_INIT(type)` is the initialiser of a struct with its `size` set, and all else zero.
#ifdef __cplusplus
#define FOOTHOLD_API extern "C" FOOTHOLD_EXPORT
#define FOOTHOLD_INIT(type)   \
  [] {                        \
    auto made = type();       \
    made.size = sizeof(type); \
    return made;              \
  }()
#else
#define FOOTHOLD_API FOOTHOLD_EXPORT
#define FOOTHOLD_INIT(type) \
  { .size = sizeof(type) }
#endif

/// Zero is false. The library's true is 1.
typedef int32_t foothold_bool;

/// Asks for a real 0 in an option, where 0 asks for the default.
#define FOOTHOLD_ZERO (-1)

/// Negative for an error.
typedef int32_t foothold_result;
enum {
  FOOTHOLD_OK = 0,
  FOOTHOLD_NONE = 1,  ///< No error: there is no such thing, or it cannot be done. Nothing was changed.
  FOOTHOLD_ERROR_ARGUMENT = -1,  ///< A pointer, number, struct, level or file that cannot be used.
  FOOTHOLD_ERROR_HANDLE = -2,
  FOOTHOLD_ERROR_BUSY = -3,
  FOOTHOLD_ERROR_CALLBACK = -4,  ///< One of the game's own failed.
  FOOTHOLD_ERROR_MEMORY = -5,
  FOOTHOLD_ERROR_SYSTEM = -6  ///< Anything else, such as a port that is taken.
};

/// The library's, such as "1.2.3".
FOOTHOLD_API const char* foothold_version(void);

/// The place and cause of the error that this thread was just given. Never null. Its next call may change it.
FOOTHOLD_API const char* foothold_last_error(void);

/// For a callback to return: makes `message` the last error, and gives `FOOTHOLD_ERROR_CALLBACK`.
FOOTHOLD_API foothold_result foothold_fail(const char* message);

/// For bindings: this library's `sizeof` of a struct such as "foothold_input".
FOOTHOLD_API foothold_result foothold_size_of(const char* type, uint32_t* size);

#endif
