#pragma once

#include <stdexcept>
#include <string>

namespace foothold {

/// A level, setting, file or argument that cannot be used. `what()` reads "file: place: cause".
class InputError : public std::runtime_error {
 public:
  /// `place` is a key path such as `shapes[3].polygon`. It and `file` may be empty.
  InputError(std::string place, std::string cause, std::string file = {});

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  std::string file_;
  std::string place_;
  std::string cause_;
};

}  // namespace foothold
