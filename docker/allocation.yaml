# Reserves a seat for one player, on a server of the fleet:
#   kubectl create -f docker/allocation.yaml -o yaml
# For a party, raise `amount` and both `minAvailable` to its size.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  # Servers that are in use come first. The autoscaler counts their free seats, so if allocations took only
  # Ready servers, those would run out while it saw no need for more.
  selectors:
    - gameServerState: Allocated
      matchLabels: {agones.dev/fleet: foothold}
      counters:
        players: {minAvailable: 1}
    - gameServerState: Ready
      matchLabels: {agones.dev/fleet: foothold}
      counters:
        players: {minAvailable: 1}
  # The fewest free seats first, so that the other servers can empty.
  priorities:
    - {type: Counter, key: players, order: Ascending}
  # The server keeps these seats in its count until their players join, or FOOTHOLD_RESERVE_SECONDS have passed.
  counters:
    players: {action: Increment, amount: 1}
