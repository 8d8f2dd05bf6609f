#include "server/web/remark.hpp"

#include <charconv>

namespace foothold::web {

std::string text_of(const Remark& remark) {
  return (remark.kind == Remark::Kind::ack ? "ack " : "bye ") + std::to_string(remark.number);
}

std::optional<Remark> parse_remark(Bytes text) {
  const std::string_view whole(reinterpret_cast<const char*>(text.data()), text.size());
  if (!whole.starts_with("ack ") && !whole.starts_with("bye ")) return std::nullopt;
  Remark remark{whole.starts_with("ack") ? Remark::Kind::ack : Remark::Kind::bye};
  const char* const end = whole.data() + whole.size();
  const std::from_chars_result read = std::from_chars(whole.data() + 4, end, remark.number);
  if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
  if (remark.kind == Remark::Kind::bye && (remark.number == 0 || remark.number > UINT8_MAX))
    return std::nullopt;
  return remark;
}

}  // namespace foothold::web
