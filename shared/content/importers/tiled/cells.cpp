#include "shared/content/importers/tiled/cells.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>
#include <new>

#include "shared/content/importers/tiled/xml.hpp"
#include "shared/support/base64.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers::tiled {
namespace {

using formats::Kind;
using formats::same_word;
using formats::Value;
using Gids = std::vector<std::uint32_t>;

[[noreturn]] void fail(const std::string& cause) { throw InputError("", cause); }

[[noreturn]] void fail_inflating(std::size_t bytes) {
  fail("the data inflates past its size of " + std::to_string(bytes / 4) + " cells");
}

bool is_space(char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; }

Gids from_csv(std::string_view text, std::size_t count) {
  Gids gids;
  gids.reserve(std::min(count, text.size()));
  const char* const end = text.data() + text.size();
  for (const char* at = std::find_if_not(text.data(), end, is_space); at != end;) {
    if (gids.size() == count) fail("the data holds more than its " + std::to_string(count) + " cells");
    const auto [after, error] = std::from_chars(at, end, gids.emplace_back());
    const char* next = std::find_if_not(after, end, is_space);
    if (error != std::errc{} || (next != end && *next != ',')) {
      fail("cell " + std::to_string(gids.size()) +
           " is not a tile's number: " + in_quotes({at, std::find(at, end, ',')}));
    }
    at = next == end ? end : std::find_if_not(next + 1, end, is_space);
  }
  return gids;
}

Buffer from_zlib_or_gzip(const Buffer& packed, std::size_t size) {
  constexpr int kEitherHeader = MAX_WBITS + 32;
  Buffer bytes(size + 1);  // The spare byte shows data that goes on.
  z_stream stream{};
  if (inflateInit2(&stream, kEitherHeader) != Z_OK) throw std::bad_alloc();
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(bytes.size());
  const int status = inflate(&stream, Z_FINISH);
  const char* const message = stream.msg != nullptr ? stream.msg : "it cannot be inflated";
  inflateEnd(&stream);
  if (stream.total_out > size) fail_inflating(size);
  if (status == Z_BUF_ERROR) fail("the compressed data is cut off");
  if (status != Z_STREAM_END) fail(std::string("the compressed data is corrupt: ") + message);
  if (stream.avail_in != 0) fail("the compressed data is corrupt: more follows its end");
  bytes.resize(stream.total_out);
  return bytes;
}

Buffer from_zstd(const Buffer& packed, std::size_t size) {
  Buffer bytes(size);
  const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) fail_inflating(size);
  if (ZSTD_isError(result) != 0)
    fail("the compressed data is cut off or corrupt: " + lower_case(ZSTD_getErrorName(result)));
  bytes.resize(result);
  return bytes;
}

Gids from_binary(std::string_view text, const std::string& compression, std::size_t count) {
  std::optional<Buffer> decoded = from_base64(text, Base64::standard, " \t\r\n");
  if (!decoded) fail("the data is cut off or corrupt: it is not Base64");
  Buffer bytes = std::move(*decoded);
  if (same_word(compression, "zlib") || same_word(compression, "gzip")) {
    bytes = from_zlib_or_gzip(bytes, count * 4);
  } else if (same_word(compression, "zstd")) {
    bytes = from_zstd(bytes, count * 4);
  } else if (!compression.empty()) {
    fail("unknown compression " + in_quotes(compression) + "; expected zlib, gzip or zstd");
  }
  if (bytes.size() % 4 != 0) fail("the data is cut off within a cell");
  Gids gids(bytes.size() / 4);
  for (std::size_t i = 0; i < bytes.size(); ++i) gids[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
  return gids;
}

Gids from_entries(Value data) {
  // The parsers pack every entry that is a tile's number.
  const std::optional<Value> stray = data.kind() == Kind::table ? data.find("tile") : std::nullopt;
  const std::vector<Value> left = stray                       ? std::vector{*stray}
                                  : data.kind() == Kind::list ? data.list()
                                                              : std::vector<Value>();
  if (!left.empty()) fail("the entry at " + left.front().place() + " is not a tile's number");
  return {data.packed().begin(), data.packed().end()};
}

Gids decode(Value data, const Storage& storage, std::size_t count) {
  const std::optional<Value> written = data.kind() == Kind::table ? data.find(kXmlText) : data;
  if (!written || written->kind() == Kind::list) return from_entries(data);
  if (written->kind() != Kind::text) fail("the data is neither a list nor text");
  if (same_word(storage.encoding, "csv")) return from_csv(written->text(), count);
  if (same_word(storage.encoding, "base64")) return from_binary(written->text(), storage.compression, count);
  fail("unknown encoding " + in_quotes(storage.encoding) + "; expected csv or base64");
}

}  // namespace

std::vector<std::uint32_t> read_cells(Value data, const Storage& storage, std::size_t count) {
  Gids gids = decode(data, storage, count);
  if (gids.size() == count) return gids;
  fail(std::string(gids.size() < count ? "the data is cut off: it" : "the data") + " holds " +
       std::to_string(gids.size()) + " cells, and its size is " + std::to_string(count));
}

}  // namespace foothold::importers::tiled
