#!/usr/bin/env bash
# csc.sh OUT.dll ARGUMENT...: compiles C# as docs/dotnet.md says, with the .NET SDK in $DOTNET_ROOT. The arguments are
# files, and options that override these. $REFERENCES may name other assemblies to compile against.
set -euo pipefail

sdks=("${DOTNET_ROOT:?}"/sdk/*)
read -ra references <<<"${REFERENCES:-${sdks[-1]}/ref/netstandard.dll}"
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_TieredPGO=0
"$DOTNET_ROOT/dotnet" "${sdks[-1]}/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib "${references[@]/#/-r:}" \
    -langversion:9 -optimize+ -debug:embedded -deterministic -warn:0 "-out:$1" "${@:2}"

# With this beside it, `dotnet` runs it too.
framework='"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}'
properties='"configProperties": {"System.Globalization.Invariant": true}'
printf '{"runtimeOptions": {%s, %s}}\n' "$framework" "$properties" >"${1%.dll}.runtimeconfig.json"
