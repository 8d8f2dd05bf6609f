#pragma once

namespace foothold {

/// A borrowed callback. Unlike `std::function` it never allocates, so a tick may use it.
template <class Argument>
class FunctionRef {
 public:
  template <class Function>
  FunctionRef(const Function& function)
      : function_(&function), call_([](const void* erased, Argument argument) {
          (*static_cast<const Function*>(erased))(argument);
        }) {}

  void operator()(Argument argument) const { call_(function_, argument); }

 private:
  const void* function_;
  void (*call_)(const void*, Argument);
};

}  // namespace foothold
