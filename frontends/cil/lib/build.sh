#!/usr/bin/env bash
# build.sh OUT.dll: compiles the core library with the .NET SDK in $DOTNET_ROOT. The same SDK always gives the same bytes.
set -euo pipefail

output=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")"
compilers=("${DOTNET_ROOT:?}"/sdk/*/Roslyn/bincore/csc.dll)
mapfile -t sources < <(find . -name '*.cs' | LC_ALL=C sort)
# It refers to no other assembly. Warning 626 is about `extern`, and 649 about fields that only the compiler sets.
DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$DOTNET_ROOT/dotnet" "${compilers[-1]}" -nologo -noconfig -nostdlib \
    -runtimemetadataversion:v4.0.30319 -target:library -langversion:12 -optimize+ -debug- -deterministic \
    -warnaserror -nowarn:626,649 "-out:$output" "${sources[@]}"
