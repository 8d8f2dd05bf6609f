#!/usr/bin/env bash
# Usage: tests/web/run.sh [package|client|page|network|cost|links]...
# Installs the packed package in an empty folder, and runs those, or the first four. `./run test web` builds first.
# FOOTHOLD_BROWSER names another browser than chromium, such as firefox-esr.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/packages.sh
source scripts/node.sh

(($# > 0)) || set -- package client page network
browser=${FOOTHOLD_BROWSER:-chromium}
if [[ $* != package ]]; then
  command -v "$browser" >/dev/null || install_missing "$browser"
  install_missing iproute2 fonts-dejavu-core
fi
use_node_tools
build_site
compile_for_node examples/web/host/demo.ts >/dev/null

rm -rf build-web/installed
mkdir build-web/installed
cp tests/web/blank.html build-web/installed/index.html
echo '{}' >build-web/installed/package.json
(cd build-web/installed && npm install --offline --silent --no-audit --no-fund ../foothold-*.tgz)

# A browser calls its maker's hosts as it starts. Where the system allows it, it gets a network that leads nowhere.
# Firefox's WebRTC uses no address but that of the default route.
only_loopback='ip route add default dev lo src 127.0.0.1'
dead_end='ip link add wire type veth peer name end && ip address add 192.0.2.1/24 dev wire && ip link set wire up &&
  ip link set end up && ip route add default dev wire && export FOOTHOLD_OWN_ADDRESS=192.0.2.1'

status=0
for name; do
  [[ $name == network ]] && network=$dead_end || network=$only_loopback
  isolated=(unshare --net --map-root-user bash -c "ip link set lo up && $network"' && exec "$@"' -)
  "${isolated[@]}" true 2>/dev/null || isolated=()
  [[ -f tests/web/$name.ts ]] || name+=.test
  "${isolated[@]}" node --enable-source-maps --test-reporter=spec "$(compile_for_node "tests/web/$name.ts")" || status=1
done
exit "$status"
