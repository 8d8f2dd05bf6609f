#!/usr/bin/env bash
# The built server and bots on two hosts, which are network namespaces with no other link, while nftables
# loses their packets.
source "$(dirname "$0")/common.sh"
become_root "only root can make network namespaces"
install_missing iproute2 nftables

server_host=foothold-server-$$
players_host=foothold-players-$$
server_address=192.0.2.1
clean_up() {
  ip netns delete "$server_host" 2>/dev/null
  ip netns delete "$players_host" 2>/dev/null
}

make_hosts() {
  ip netns add "$server_host" && ip netns add "$players_host" &&
    ip -n "$server_host" link add wire type veth peer name wire netns "$players_host" &&
    ip -n "$server_host" address add "$server_address/24" dev wire && ip -n "$server_host" link set wire up &&
    ip -n "$players_host" address add 192.0.2.2/24 dev wire && ip -n "$players_host" link set wire up &&
    lose 5 && lose 0
}

# lose PERCENT: of the datagrams that reach either host.
lose() {
  local host chosen="numgen random mod 100 < $1"
  (($1 < 100)) || chosen=
  for host in "$server_host" "$players_host"; do
    ip netns exec "$host" nft -f - <<RULES || return
table ip faults { chain arriving { type filter hook input priority 0; }; }
flush chain ip faults arriving
add rule ip faults arriving ip protocol udp $chosen counter drop
RULES
  done
}

has_lost_both_ways() {
  local host
  for host in "$server_host" "$players_host"; do
    [[ $(ip netns exec "$host" nft list ruleset) =~ packets\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= $1)) || return
  done
}

events() { grep -c "\"event\":\"$1\"" "$work/server.log" || true; }
has_logged() { (($(events "$1") >= $2)); }
players_that() { sed -n "s/.*\"event\":\"$1\",\"player\":\([0-9]*\).*/\1/p" "$work/server.log" | sort -u; }

start_server() {
  : >"$work/server.log"
  ip netns exec "$server_host" build/bin/foothold-server --listen "$server_address:7777" --open \
    --log-format json "$@" 2>"$work/server.log" &
  server=$!
  await "the server" has_logged listening 1
}

stop_server() { kill -INT "$server" && wait "$server" || fail "the server did not stop cleanly"; }

start_bots() {
  ip netns exec "$players_host" build/bin/foothold-bots --connect "$server_address:7777" --json "$@" \
    >"$work/report" 2>"$work/bots.log" &
  bots=$!
}

check_loss_and_partition() {
  start_server
  lose 5
  start_bots --count 8 --seconds 14
  await "8 players" has_logged joined 8
  sleep 3
  await "loss" has_lost_both_ways 20
  lose 100
  sleep 4
  lose 5
  wait "$bots" || fail "the bots did not outlast the partition"
  lose 0
  stop_server
  expect_good_play "$work/report" 8
  (($(events joined) == 8 && $(events dropped) == 0)) || fail "a player was dropped"
  (($(json_field lost_inputs <"$work/report") > 8 * 60)) || fail "the partition went unnoticed: $(<"$work/report")"
  passed "with 5% loss and a partition of 4 s, nobody is dropped and nothing desyncs"
}

check_address_change() {
  start_server
  start_bots --count 2 --seconds 10
  await "2 players" has_logged joined 2
  sleep 1
  ip -n "$players_host" address flush dev wire
  ip -n "$players_host" address add 192.0.2.3/24 dev wire
  wait "$bots" || fail "the bots did not outlast the change of address"
  stop_server
  expect_good_play "$work/report" 2
  (($(events joined) == 2)) && [[ $(players_that resumed) == "$(players_that joined)" ]] ||
    fail "the same characters were not resumed"
  passed "after a change of address, players resume their characters"
}

check_limit_per_address() {
  start_server --max-per-address 3
  start_bots --count 5 --seconds 2
  if wait "$bots"; then fail "5 bots got past a limit of 3"; fi
  grep -q "2 of 5 bots: there are too many connections from this address" "$work/bots.log" &&
    (($(events joined) == 3)) || fail "expected 3 to join, and 2 to be told why not"
  await "the 3 to leave" has_logged left 3
  start_bots --count 3 --seconds 2
  wait "$bots" || fail "closed connections still count against their address"
  stop_server
  passed "connections from one address are limited"
}

[[ -x build/bin/foothold-server && -x build/bin/foothold-bots ]] || fail "run ./run build first"
make_hosts 2>"$work/hosts.out" || skip "this machine has no network namespaces or nftables: $(<"$work/hosts.out")"
check_loss_and_partition
check_address_change
check_limit_per_address
