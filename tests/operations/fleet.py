"""The Agones manifests must agree with each other and with the built server. Run from the repository's root."""

import subprocess
from pathlib import Path

import yaml

fleet, scaler = (yaml.safe_load(Path(f"docker/{name}.yaml").read_text()) for name in ("fleet", "fleet-autoscaler"))
game_server = fleet["spec"]["template"]["spec"]
pod = game_server["template"]["spec"]
environment = {variable["name"]: variable.get("value") for variable in pod["containers"][0]["env"]}
usage = subprocess.run(["build/bin/foothold-server", "--help"], capture_output=True, text=True, check=True).stdout

assert [name for name in environment if f"[{name}]" not in usage] == []
assert game_server["counters"]["players"]["capacity"] == int(environment["FOOTHOLD_MAX_PLAYERS"])
assert pod["terminationGracePeriodSeconds"] > int(environment["FOOTHOLD_DRAIN_SECONDS"])
assert scaler["spec"]["fleetName"] == fleet["metadata"]["name"]
assert scaler["spec"]["policy"]["counter"]["key"] in game_server["counters"]
