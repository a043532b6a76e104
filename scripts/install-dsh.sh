#!/usr/bin/env bash
# Installs DeepSeek Harness (DSH) and the Node that it needs, outside the tree,
# where the tests look for them. Safe to repeat.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

# DSH crashes at boot with the newest versions of its own framework packages.
npm_install dsh '{
  "dependencies": {"@deepseek-ai/dsh": "0.1.0-rc.8"},
  "pnpm": {"overrides": {
    "@deepseek-ai/cordis": "4.0.1",
    "@deepseek-ai/cordis-plugin-hmr": "1.0.16",
    "@deepseek-ai/cordis-plugin-loader": "1.0.2",
    "@deepseek-ai/cordis-plugin-include": "1.0.6",
    "@deepseek-ai/cordis-plugin-group": "1.0.1",
    "@deepseek-ai/cordis-plugin-timer": "1.1.3"
  }}
}'
# Playwright drives the system's own Chromium, and `dsh plugin add` runs pnpm.
npm_install web '{"dependencies": {"playwright-core": "1.64.1", "pnpm": "10.34.10"}}'
echo "DSH is in $RULESFS_TOOLS/dsh"
