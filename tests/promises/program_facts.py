"""What installed programs promise to scripts and operators, and what they make of stored files."""

import hashlib
import json
import re
import signal
import subprocess
import urllib.request

ROUTES = ("/healthz", "/readyz", "/rooms", "/metrics")
# Sentences for people, which may be reworded, and warnings, which may be added.
PROSE = ("detail", "reason", "warnings", "findings", "file")


def output_of(*command, folder=None):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} exited with {done.returncode}: {done.stderr}")
    return done.stdout


def leaves(value, path=""):
    """Each path into a JSON value, with what is there. A list of numbers, or of `fields`, is one thing."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key not in PROSE:
                yield from leaves(inner, f"{path}.{key}")
    elif isinstance(value, list) and any(isinstance(inner, dict) for inner in value) and not path.endswith(".fields"):
        yield f"{path}.length", len(value)
        for index, inner in enumerate(value):
            yield from leaves(inner, f"{path}[{index}]")
    else:
        yield path, value


def field_facts(what, value):
    return (f"{what} has {path}" for path, _ in leaves(value))


def value_facts(what, value):
    return (f"{what} gives {path} = {json.dumps(inner, ensure_ascii=False)}" for path, inner in leaves(value))


def flag_facts(program, *words):
    command = " ".join([program.name, *words])
    options, _, subcommands = output_of(program, *words, "--help").partition("\nSubcommands:\n")
    # A long flag's description begins on the next line.
    for names, rest in re.findall(r"^ +(-[\w,-]+)(.*(?:\n {8,}\S.*)*)", options, re.MULTILINE):
        for flag in names.split(","):
            yield f"{command} takes {flag}"
            yield from (f"{command} {flag} is {each}" for each in re.findall(r"default ([^;)]+)\)", rest))
            yield from (f"{command} {flag} reads {each}" for each in re.findall(r"\[(FOOTHOLD_\w+)\]", rest))
    for subcommand in re.findall(r"^  (\w+)", subcommands, re.MULTILINE):
        yield from flag_facts(program, *words, subcommand)


def metric_facts(page):
    yield from (f"metric {name} is a {kind}" for name, kind in re.findall(r"^# TYPE (\S+) (\S+)", page, re.MULTILINE))
    for name, labels in re.findall(r"^(\w+)(?:\{(.*)\})? ", page, re.MULTILINE):
        yield f"series {name}"
        for label, value in re.findall(r'(\w+)="([^"]*)"', labels):
            yield f"series {name} has the label {label}" + (f" = {value}" if label == "reason" else "")


def served_facts(programs):
    """A server's routes, metrics and log while a bot plays on it, and the bot's report."""
    flags = ["--listen", "127.0.0.1:0", "--admin", "127.0.0.1:0", "--log-format", "json"]
    with subprocess.Popen([programs / "foothold-server", *flags], stderr=subprocess.PIPE, text=True) as server:
        try:
            log = [json.loads(server.stderr.readline())]
            play = [programs / "foothold-bots", "--connect", log[0]["address"], "--count", "1", "--seconds", "600"]
            with subprocess.Popen([*play, "--json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as bots:
                try:
                    next(line for line in bots.stderr if " ticks" in line)
                    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                    pages = {route: direct.open(f"http://{log[0]['admin']}{route}", timeout=60) for route in ROUTES}
                    texts = {route: page.read().decode() for route, page in pages.items()}
                finally:
                    bots.send_signal(signal.SIGINT)
                yield from field_facts("the bots' report", json.loads(bots.stdout.read()))
        finally:
            server.send_signal(signal.SIGTERM)
        log += map(json.loads, server.stderr)
    for route, page in pages.items():
        yield f"route {route} gives {page.status}, {page.headers.get_content_type()}"
    yield from field_facts("route /rooms", json.loads(texts["/rooms"]))
    yield from metric_facts(texts["/metrics"])
    for line in log:
        # The other events depend on the machine.
        if line["event"] in ("listening", "joined", "left", "draining", "stopping", "summary"):
            yield from (f"log event {line['event']} has {field}" for field in line)


def row_facts(what, text):
    rows = [json.loads(line) for line in text.splitlines()]
    yield f"{what} gives {len(rows)} rows"
    yield f"{what} gives the hashes {hashlib.sha256(str([row['hash'] for row in rows]).encode()).hexdigest()}"
    yield from value_facts(f"the last row of {what}", rows[-1])


def stored_facts(tool, folder):
    """Runs each line of the folder's `commands.txt` there."""
    for line in (folder / "commands.txt").read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        command, _, only_count = line.partition(" | ")
        text = output_of(tool, *command.split(), folder=folder)
        if only_count:
            yield f"`{command}` gives {len(text.splitlines())} rows"
        elif command.startswith(("sim ", "replay trace ")):
            yield from row_facts(f"`{command}`", text)
        else:
            yield from value_facts(f"`{command}`", json.loads(text))


def program_facts(prefix, stored):
    programs = prefix / "bin"
    for program in sorted(programs.iterdir()):
        yield from flag_facts(program)
    yield from served_facts(programs)
    report = output_of(programs / "foothold", "netsim", "--players", "2", "--seconds", "3", "--json")
    yield from field_facts("netsim's report", json.loads(report))
    yield from stored_facts(programs / "foothold", stored)
