#!/bin/sh
# Builds Shots.cs in the given folder, and runs it on that folder's shots.clip.json.
set -eu
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false \
    DOTNET_NOLOGO=1 DOTNET_CLI_HOME="$1" DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
here=$(dirname "$0")
dotnet=${ARCLINE_DOTNET:-dotnet}
[ -f "$1/bin/Shots/release/Shots.dll" ] ||
    "$dotnet" build "$here" -c Release --disable-build-servers --artifacts-path "$1" \
        --configfile "$here/../../ports/unity/nuget.config" >&2
exec "$dotnet" "$1/bin/Shots/release/Shots.dll" "$1/shots.clip.json"
