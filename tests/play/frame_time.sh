#!/usr/bin/env bash
# The CPU time of foothold-play's median frame, with 256 players in a level of 100,000 shapes.
# Flags go to foothold-play.
set -euo pipefail
cd "$(dirname "$0")/../.."
level=$(mktemp --suffix .json)
trap 'rm -f "$level"' EXIT

# 1 m tiles in columns of 20: rolling ground, and a platform above. All the players start within one screen.
awk 'function tile(kind, surface, geometry) {
       printf "%s{\"kind\":\"%s\",\"surface\":\"%s\",%s}", (shapes++ ? ",\n" : ""), kind, surface, geometry
     }
     function height(x) { x = (x + 2500) % 16; return x < 5 ? 0 : x < 7 ? x - 4 : x < 11 ? 2 : x < 12 ? 1 : 0 }
     BEGIN {
       printf "{\"spawns\":["
       for (i = 0; i < 256; i++) printf "%s[%g,3]", (i ? "," : ""), (i * 101 + 128) % 256 / 16 - 8
       print "],\"shapes\":["
       for (x = -2500; x < 2500; x++) {
         left = height(x); right = height(x + 1); top = left < right ? left : right
         if (left != right) tile("solid", "grass", sprintf("\"polygon\":[[%d,%d],[%d,%d],[%d,%d]]",
                                                           x, top, x + 1, top, left < right ? x + 1 : x, top + 1))
         for (y = top - 1; y >= top - 19 + (left != right); y--)
           tile("solid", y < top - 2 ? "stone" : "grass", sprintf("\"box\":[%d,%d,%d,%d]", x, y, x + 1, y + 1))
         y = 4 + int((x + 2500) / 4) % 3
         tile("one_way", "wood", sprintf("\"line\":[[%d,%d],[%d,%d]]", x, y, x + 1, y))
       }
       print "]}"
     }' >"$level"

build/bin/foothold-play --level "$level" --bots 255 --frames 600 --json "$@"
