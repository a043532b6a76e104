#!/usr/bin/env bash
# Installs DeepSeek Harness (DSH) and the Node that it needs, outside the tree,
# where the tests look for them. Safe to repeat.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

# Its package.json holds its own framework packages back, since it crashes at boot with the newest.
npm_install dsh
# Playwright drives the system's own Chromium, and `dsh plugin add` runs pnpm.
npm_install web
echo "DSH is in $RULESFS_TOOLS/dsh"
