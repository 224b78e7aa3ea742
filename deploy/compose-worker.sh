#!/bin/sh
# Runs the command that it is given, a worker of compose.yaml, in a folder that all of the machine's workers share.
# A worker with no memory limit counts on three quarters of the machine, so it locks that folder against every other.
set -eu

exec 9>>worker.lock
if [ "${WORKER_MEMORY:-0}" = 0 ]; then mode=--exclusive; else mode=--shared; fi
if ! flock --nonblock "$mode" 9; then
  echo "clanmelee: Another worker runs on this machine, and they would count on the same memory. One worker uses" \
    "every core, so run only one, or put each worker's share in .env, such as WORKER_MEMORY=4g." >&2
  exit 2
fi
exec "$@"
