# How everything is compiled for a browser, where each byte is downloaded before play begins.
add_compile_options(-fwasm-exceptions -Oz)
# With -Oz, older Emscriptens forbid all inlining, even of what is smaller than its call.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-flto;-sINLINING_LIMIT=0>")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-rtti;-fno-threadsafe-statics;-fno-c++-static-destructors>")
add_link_options(-fwasm-exceptions -Oz -flto)
# The module is linked statically, so position-independent code would only be larger.
set(CMAKE_C_COMPILE_OPTIONS_PIC "")
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")

# Zstandard's own switches for a small build. A page compresses only for itself, when it plays offline.
set(FOOTHOLD_SMALL_ZSTD ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS HUF_FORCE_DECOMPRESS_X1
  ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
foreach(strategy DFAST GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
  list(APPEND FOOTHOLD_SMALL_ZSTD ZSTD_EXCLUDE_${strategy}_BLOCK_COMPRESSOR)
endforeach()
