# A script: writes OUTPUT, a source file in which foothold::formats::FUNCTION() returns the bytes of INPUT.
# They are a list of characters, since MSVC limits the length of a string literal.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <string_view>

namespace foothold::formats {

std::string_view ${FUNCTION}() {
  static constexpr char kBytes[] = {${bytes}};
  return {kBytes, sizeof kBytes};
}

}  // namespace foothold::formats
")
