#!/usr/bin/env bash
# Cross-builds the Windows client, and plays one match under Wine against the Linux server.
source "$(dirname "$0")/common.sh"

scripts/build_windows.sh foothold-bots
expect_only_system_imports foothold-bots.exe
start_wine

on linux foothold token keygen -o "$work/keys"
start_server linux --key-file "$work/keys"
play windows --key-file "$work/keys"
stop_server
passed "Windows bots join a Linux server by its host name, with tokens, and play with no desync"
