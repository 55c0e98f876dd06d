#!/usr/bin/env bash
# `terrace run` on LLVM and on the VM. If they agree, this prints and ends as they do.
set -u

folder=$(mktemp -d)
for backend in llvm vm; do
    mkdir "$folder/$backend"
    terrace run --backend=$backend "$@" >"$folder/$backend/output" 2>"$folder/$backend/errors"
    status=$?
    echo "$status" >"$folder/$backend/status"
done

if ! diff -u "$folder/llvm" "$folder/vm" >&2; then
    rm -r "$folder"
    # `not` would take any status for the failure that the test expects, but does not take a signal.
    kill -KILL $$
fi
cat "$folder/vm/output"
cat "$folder/vm/errors" >&2
rm -r "$folder"
exit "$status"
