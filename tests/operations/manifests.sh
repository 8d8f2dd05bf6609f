#!/usr/bin/env bash
# Checks the built server's metrics with promtool, and the files in docker/ with the tools that read them.
source "$(dirname "$0")/common.sh"
install_missing curl docker-compose python3-yaml

# Unpacked, since installing its package would also start a Prometheus service.
if ! command -v promtool >/dev/null; then
  (cd "$work" && apt-get download -qq prometheus && dpkg-deb --extract prometheus_*.deb prometheus)
  PATH+=":$work/prometheus/usr/bin"
fi

check_metrics() {
  : >"$work/server.log"
  build/bin/foothold-server --listen 127.0.0.1:0 --admin 127.0.0.1:0 --log-format json 2>"$work/server.log" &
  await "the server" grep -q listening "$work/server.log"
  build/bin/foothold-bots --connect "$(json_field address <"$work/server.log")" --count 2 --seconds 2 \
    &>"$work/bots.log" || fail "the bots could not play"
  curl -sSf --noproxy '*' "http://$(json_field admin <"$work/server.log")/metrics" >"$work/metrics"
  kill -INT $! && wait $!
  promtool check metrics <"$work/metrics" || fail "promtool rejects /metrics"
  # It would also pass an empty page.
  local name
  for name in $(grep -ohE '\b(foothold|process)_[a-z_]+' docker/alerts.yaml docs/operating.md); do
    grep -q "^$name" "$work/metrics" || fail "the alerts or the manual name $name, which /metrics lacks"
  done
  passed "/metrics passes promtool, and has every series that the alerts and the manual name"
}

check_metrics
promtool check config docker/prometheus.yaml >"$work/promtool.log" || fail "promtool rejects the configuration"
docker-compose --file docker/compose.yaml config --quiet || fail "the compose file is not valid"
/usr/bin/python3 tests/operations/fleet.py || fail "the Agones manifests disagree"
passed "the Prometheus, compose and Agones files are sound"
