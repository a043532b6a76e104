#!/usr/bin/env bash
# Prints the table in cmd/rulesfs/manual/measurements.md. It needs FUSE and git, and takes about eight minutes.
# With arguments, it measures only the rows that have those names: scripts/bench.sh here folder
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/tools.sh
. scripts/tools.sh

npm_install peers >&2
CGO_ENABLED=0 go build -o "$RULESFS_TOOLS/bench/" ./cmd/rulesfs ./scripts/bench
PATH="$RULESFS_TOOLS/bench:$RULESFS_TOOLS/peers/node_modules/.bin:$PATH" exec bench "$@"
