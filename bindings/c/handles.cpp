#include "bindings/c/handles.hpp"

#include <cstdint>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>
#include <utility>

namespace foothold::c {
namespace {

struct Entry {
  std::shared_ptr<const void> object;
  std::string_view kind;
  std::atomic<int> users = 0;
};

struct Registry {
  std::shared_mutex mutex;
  std::unordered_map<const void*, Entry> entries;
  std::uintptr_t last = 0xF001;  // Odd, so that no object's address is one, and no small number either.
};

/// Never destroyed: a game's own static objects may still hold handles at exit.
Registry& registry() {
  static auto& the_registry = *new Registry;
  return the_registry;
}

thread_local Loans* current_loans = nullptr;

[[noreturn]] void fail(foothold_result result, std::string_view kind, const std::string& cause) {
  throw Failure(result, std::string(kind) + ": " + cause);
}

void check_kind(std::string_view found, std::string_view wanted) {
  if (found != wanted)
    fail(FOOTHOLD_ERROR_HANDLE, wanted, "this handle is of the kind " + std::string(found));
}

Entry& find(const void* handle, std::string_view kind) {
  const auto found = registry().entries.find(handle);
  if (found == registry().entries.end()) {
    fail(FOOTHOLD_ERROR_HANDLE, kind,
         handle == nullptr ? "it is null"
                           : "it is no handle, or was destroyed, or was lent to another callback");
  }
  check_kind(found->second.kind, kind);
  return found->second;
}

[[noreturn]] void fail_busy(std::string_view kind) {
  fail(FOOTHOLD_ERROR_BUSY, kind, "another call is using it");
}

}  // namespace

void* add_handle(std::shared_ptr<const void> object, std::string_view kind) {
  const std::lock_guard lock(registry().mutex);
  void* const handle = reinterpret_cast<void*>(registry().last += 2);  // NOLINT(performance-no-int-to-ptr)
  Entry& entry = registry().entries[handle];
  entry.object = std::move(object);
  entry.kind = kind;
  return handle;
}

std::shared_ptr<const void> remove_handle(const void* handle, std::string_view kind) {
  if (!Loans::kind_of(handle).empty()) fail(FOOTHOLD_ERROR_HANDLE, kind, "this handle is only lent");
  const std::lock_guard lock(registry().mutex);
  Entry& entry = find(handle, kind);
  if (entry.users != 0) fail_busy(kind);
  // Its destructor may call back into the game, so it must run after the lock is gone.
  std::shared_ptr<const void> object = std::move(entry.object);
  registry().entries.erase(handle);
  return object;
}

Loans::Loans() : outer_(std::exchange(current_loans, this)) {}

Loans::~Loans() { current_loans = outer_; }

void* Loans::add(const void* object, std::string_view kind) {
  std::size_t place = 0;
  while (current_loans->loans_.at(place).object != nullptr && current_loans->loans_[place].kind != kind)
    ++place;
  current_loans->loans_[place] = {object, kind};
  return const_cast<void*>(object);
}

std::string_view Loans::kind_of(const void* handle) {
  if (current_loans == nullptr) return {};
  for (const Loan& loan : current_loans->loans_) {
    if (loan.object == handle) return loan.kind;
  }
  return {};
}

Claim::Claim(const void* handle, std::string_view kind, bool shared) {
  if (const std::string_view lent = Loans::kind_of(handle); !lent.empty()) {
    check_kind(lent, kind);
    object_ = handle;
    return;
  }
  const std::shared_lock lock(registry().mutex);
  Entry& entry = find(handle, kind);
  if (shared) {
    ++entry.users;
  } else if (entry.users.exchange(1) != 0) {
    fail_busy(kind);
  }
  object_ = entry.object.get();
  users_ = &entry.users;
}

Claim::~Claim() {
  if (users_ != nullptr) --*users_;
}

}  // namespace foothold::c
