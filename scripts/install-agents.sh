#!/usr/bin/env bash
# Installs the other agents outside the tree, where the tests look for them. Safe to repeat.
set -euo pipefail
# shellcheck source=scripts/tools.sh
. "$(dirname "$0")/tools.sh"

npm_install agents '{"dependencies": {
  "@anthropic-ai/claude-code": "2.1.358",
  "@google/gemini-cli": "0.72.0",
  "@openai/codex": "0.177.3",
  "opencode-ai": "1.19.5"
}}'
echo "The agents are in $RULESFS_TOOLS/agents"
