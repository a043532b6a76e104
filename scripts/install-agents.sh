#!/usr/bin/env bash
# Installs the other agents outside the tree, where the tests look for them. Safe to repeat.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

npm_install agents
echo "The agents are in $RULESFS_TOOLS/agents"
