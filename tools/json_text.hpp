// JSON, written by hand: libraries print the shortest digits, and a trace's rows promise six decimals.
#pragma once

#include <string>
#include <string_view>

#include "shared/math/text.hpp"

namespace foothold::tools {

/// For UTF-8 text.
inline std::string json_text(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == '"' || letter == '\\') json += '\\';
    if (byte < 0x20 || byte == 0x7F) {
      json += "\\u" + hex_digits(byte, 4);
    } else {
      json += letter;
    }
  }
  return json + '"';
}

inline const char* json_bool(bool value) { return value ? "true" : "false"; }

class JsonObject {
 public:
  JsonObject& add(std::string_view key, std::string_view json) {
    text_.append(text_.empty() ? "{\"" : ",\"").append(key).append("\":").append(json);
    return *this;
  }
  [[nodiscard]] std::string finish() const { return text_ + '}'; }

 private:
  std::string text_;
};

class JsonList {
 public:
  void add(const JsonObject& object) { text_.append(text_.empty() ? "" : ",").append(object.finish()); }
  [[nodiscard]] std::string finish() const { return '[' + text_ + ']'; }

 private:
  std::string text_;
};

}  // namespace foothold::tools
