#!/usr/bin/env bash
# expect.sh PROGRAM SCRATCH COMMAND...: runs the command in an empty folder, and compares what it prints and its
# status with the files beside the program.
set -u

name=${1%.py} folder=$2.folder
shift 2
input=/dev/null expected=0
[[ ! -e $name.in ]] || input=$name.in
[[ ! -e $name.exit ]] || expected=$(<"$name.exit")
rm -rf "$folder" && mkdir "$folder" && cd "$folder" || exit
"$@" <"$input" | diff - "$name.out"
statuses=("${PIPESTATUS[@]}")
((statuses[0] == expected)) || echo "the status is ${statuses[0]}, not $expected" >&2
((statuses[0] == expected && statuses[1] == 0))
