"""The Agones manifests must agree with each other and with the built server. Run from the repository's root."""

import math
import subprocess
from pathlib import Path

import yaml

fleet, scaler, allocation = (
    yaml.safe_load(Path(f"docker/{name}.yaml").read_text()) for name in ("fleet", "fleet-autoscaler", "allocation")
)
game_server = fleet["spec"]["template"]["spec"]
pod = game_server["template"]["spec"]
environment = {variable["name"]: variable.get("value") for variable in pod["containers"][0]["env"]}
usage = subprocess.run(["build/bin/foothold-server", "--help"], capture_output=True, text=True, check=True).stdout

assert [name for name in environment if f"[{name}]" not in usage] == []
assert game_server["counters"]["players"]["capacity"] == int(environment["FOOTHOLD_MAX_PLAYERS"])
ports = {port["name"]: port for port in game_server["ports"]}
assert environment["FOOTHOLD_LISTEN_WEB"] == f"0.0.0.0:{ports['web']['containerPort']}"
assert ports["web"]["protocol"] == "UDP"
assert pod["terminationGracePeriodSeconds"] > int(environment["FOOTHOLD_DRAIN_SECONDS"])
assert scaler["spec"]["fleetName"] == fleet["metadata"]["name"]
assert scaler["spec"]["policy"]["counter"]["key"] in game_server["counters"]


def players_seated(selectors, players):
    """How many of them get a seat, one after another, in a model of the allocator and the counter autoscaler."""
    capacity = game_server["counters"]["players"]["capacity"]
    policy = scaler["spec"]["policy"]["counter"]
    reserved = allocation["spec"]["counters"][policy["key"]]
    assert reserved["action"] == "Increment"
    servers = []
    for seated in range(players):
        wanted = max(sum(server["count"] for server in servers) + policy["bufferSize"], policy["minCapacity"])
        servers += [{"state": "Ready", "count": 0} for _ in range(math.ceil(wanted / capacity) - len(servers))]
        matches = [
            server
            for selector in selectors
            for server in servers
            if selector["matchLabels"] == {"agones.dev/fleet": fleet["metadata"]["name"]}
            and selector["gameServerState"] == server["state"]
            and selector["counters"][policy["key"]]["minAvailable"] <= capacity - server["count"]
        ]
        if not matches:
            return seated
        matches[0].update(state="Allocated", count=matches[0]["count"] + reserved["amount"])
        assert matches[0]["count"] <= capacity
    return players


selectors = allocation["spec"]["selectors"]
assert players_seated(selectors, 5000) == 5000
# Agones's default, which takes only Ready servers, runs out at once.
assert players_seated([each for each in selectors if each["gameServerState"] == "Ready"], 5000) == 2
