# shellcheck shell=bash
# Sourced by the other scripts: installs third-party programs outside the tree.

: "${RULESFS_TOOLS:=${XDG_CACHE_HOME:-$HOME/.cache}/rulesfs-tools}"
export RULESFS_TOOLS
PATH="$RULESFS_TOOLS/node/bin:$RULESFS_TOOLS/linter/bin:$PATH"

# conda_install NAME PACKAGE installs from conda-forge into $RULESFS_TOOLS/NAME.
conda_install() {
  micromamba create --quiet --yes --prefix "$RULESFS_TOOLS/$1" --channel conda-forge "$2"
  hash -r
}

# need_node makes Node 22.19 or later the first `node` on PATH.
need_node() {
  local new_enough='const [a, b] = process.versions.node.split("."); process.exit(a > 22 || (a == 22 && b >= 19) ? 0 : 1)'
  node -e "$new_enough" 2>/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "Node 22.19 or later is needed. Install it, or install micromamba and run this again." >&2
    return 1
  fi
  conda_install node nodejs=24
}

# npm_install NAME installs what npm/NAME locks into $RULESFS_TOOLS/NAME, unless that is done already.
npm_install() {
  local locked dir="$RULESFS_TOOLS/$1"
  locked=$(dirname "${BASH_SOURCE[0]}")/npm/$1
  need_node
  cmp --silent "$locked/pnpm-lock.yaml" "$dir/.installed" && return
  mkdir -p "$dir"
  cp "$locked/package.json" "$locked/pnpm-lock.yaml" "$dir/"
  (cd "$dir" && npx --yes pnpm@10.34.10 install --frozen-lockfile --ignore-scripts --config.node-linker=hoisted --reporter=append-only)
  cp "$locked/pnpm-lock.yaml" "$dir/.installed"
}
