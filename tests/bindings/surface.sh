#!/usr/bin/env bash
# Usage: surface.sh LIBRARY DEDICATED_LIBRARY. Checks what the C libraries show to a compiler and to a linker.
library=$(realpath "$1")
dedicated=$(realpath "$2")
source "$(dirname "$0")/../operations/common.sh"
include=bindings/c/include

# Padding would hide a new field inside an old size.
for header in "$include"/foothold/{,c/}*.h; do
  "${CC:-cc}" -std=c99 -Wall -Wextra -Wpedantic -Wpadded -Wstrict-prototypes -Werror -fsyntax-only -I "$include" \
    -x c "$header" || fail "$header is not plain C99"
done
passed "each header is C99 alone, and no struct has padding"

sed -n '/^```c$/,/^```$/{/^```/!p}' docs/bindings.md >"$work/manual.c"
"${CC:-cc}" -std=c99 -Werror -fsyntax-only -I "$include" -include foothold/foothold.h "$work/manual.c" ||
  fail "the manual's example does not compile"

declared() { sed -n 's/^FOOTHOLD_API .* \(foothold_[a-z_]*\)(.*/\1/p' "$@" | sort; }
exported() { nm --dynamic --defined-only --format=just-symbols "$1" | sort; }
shopt -s extglob
headers=("$include"/foothold/c/!(dedicated).h)
diff <(declared "${headers[@]}") <(exported "$library") &&
  diff <(declared "$include"/foothold/c/*.h) <(exported "$dedicated") ||
  fail "a library's exports (>) differ from the headers' functions (<)"
passed "the libraries export the headers' functions, and nothing else"
