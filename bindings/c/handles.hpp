// A handle is a number that is never used twice, so a stale or foreign one is refused instead of followed.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <string_view>
#include <type_traits>

#include "bindings/c/arguments.hpp"
#include "bindings/c/errors.hpp"

namespace foothold::c {

/// For each type of handle: the `Object` behind it, and its `kName`.
/// Calls may share an `Object` that is const.
template <class Handle>
struct Behind;

void* add_handle(std::shared_ptr<const void> object, std::string_view kind);
std::shared_ptr<const void> remove_handle(const void* handle, std::string_view kind);

/// The objects that the innermost callback on this thread has been lent.
/// Those of outer ones are out of reach.
class Loans {
 public:
  Loans();
  ~Loans();
  Loans(const Loans&) = delete;
  Loans& operator=(const Loans&) = delete;

  /// The handle is the object's address, so a tick can lend with no lock and no allocation.
  template <class Handle>
  static Handle* lend(typename Behind<Handle>::Object& object) {
    return static_cast<Handle*>(add(&object, Behind<Handle>::kName));
  }
  /// Empty when the handle is not on loan.
  static std::string_view kind_of(const void* handle);

 private:
  struct Loan {
    const void* object = nullptr;
    std::string_view kind;
  };

  static void* add(const void* object, std::string_view kind);

  Loans* outer_;
  std::array<Loan, 3> loans_{};  // The most is a room, its world and its controller.
};

/// Keeps a handle's object from being destroyed and, unless it is shared, from being used by another call.
class Claim {
 public:
  Claim(const void* handle, std::string_view kind, bool shared);
  ~Claim();
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;

  [[nodiscard]] void* object() const { return const_cast<void*>(object_); }

 private:
  const void* object_ = nullptr;
  std::atomic<int>* users_ = nullptr;
};

/// A claim, with its type.
template <class Handle>
class Use {
 public:
  using Object = typename Behind<Handle>::Object;

  explicit Use(const Handle* handle) : claim_(handle, Behind<Handle>::kName, std::is_const_v<Object>) {}

  Object* operator->() const { return static_cast<Object*>(claim_.object()); }
  Object& operator*() const { return *operator->(); }

 private:
  Claim claim_;
};

/// The whole of an exported function that works on one handle's object.
template <class Handle, class Body>
foothold_result with(const Handle* handle, Body body, const char* function = __builtin_FUNCTION()) noexcept {
  return guard([&] { return body(*Use<Handle>(handle)); }, function);
}

/// `make` gives a shared pointer, which is null when there is nothing to give.
template <class Handle, class Make>
bool give_handle(Handle** handle, Make make) {
  required(handle, Behind<Handle>::kName) = nullptr;
  const std::shared_ptr<typename Behind<Handle>::Object> object = make();
  Call::throw_deferred();
  if (object) *handle = static_cast<Handle*>(add_handle(object, Behind<Handle>::kName));
  return object != nullptr;
}

/// The whole of an exported function that makes a handle.
template <class Handle, class Make>
foothold_result create(Handle** handle, Make make, const char* function = __builtin_FUNCTION()) noexcept {
  return guard([&] { return give_handle(handle, make); }, function);
}

template <class Handle>
foothold_result destroy(Handle* handle, const char* function = __builtin_FUNCTION()) noexcept {
  if (handle == nullptr) return FOOTHOLD_OK;
  return guard([&] { remove_handle(handle, Behind<Handle>::kName); }, function);
}

}  // namespace foothold::c
