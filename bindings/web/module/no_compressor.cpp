// A page only unpacks levels: offline, its client has the world already. These keep Zstandard's compressor,
// which is large, from being linked for the server inside it.
#include <zstd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
size_t ZSTD_compressBound(size_t size) { return ZSTD_COMPRESSBOUND(size); }

size_t ZSTD_compress(void* /*packed*/, size_t /*capacity*/, const void* /*bytes*/, size_t /*size*/,
                     int /*level*/) {
  return static_cast<size_t>(-1);  // Its generic error.
}
