#!/bin/sh
# Stands in for FileCheck during `terrace update-checks`. Each call leaves a numbered folder beside this script.
set -eu
number=0
until mkdir "${0%/*}/$number" 2>/dev/null; do
    [ -d "${0%/*}/$number" ]
    number=$((number + 1))
done
input=- previous=
for argument; do
    case $previous in -input-file | --input-file) input=$argument ;; esac
    case $argument in -input-file=* | --input-file=*) input=${argument#*=} ;; esac
    previous=$argument
done
printf '%s\0' "$(pwd)" "$@" >"${0%/*}/$number/arguments"
cat -- "$input" >"${0%/*}/$number/input"
