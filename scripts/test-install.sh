#!/usr/bin/env bash
# Installs rulesfs in both ways, from .dist/'s Debian package and with `go install` from a clone,
# and does the main job with each, away from the checkout. It needs root, and removes the package again.
set -euo pipefail
cd "$(dirname "$0")/.."
if dpkg --status rulesfs >/dev/null 2>&1; then
  echo "The rulesfs package is installed already, and this test would remove it." >&2
  exit 1
fi
work=$(mktemp -d)
trap 'dpkg --purge rulesfs >/dev/null 2>&1; rm -rf "$work"' EXIT

main_job() (
  home=$(mktemp -d -p "$work")
  cd "$home"
  rulesfs() { env -i HOME="$home" "$binary" "$@"; }
  binary=$1
  rulesfs mount
  trap 'rulesfs unmount' EXIT
  echo 'Never force-push.' >rules/p2/git.md
  mv rules/p2/git.md rules/p0/
  grep -F '[P0] git.md' rules/rendered.md
)

(cd .dist && sha256sum --check --quiet SHA256SUMS)
# Container images often tell dpkg to leave documentation out.
dpkg --install --path-include='/usr/share/*' .dist/rulesfs_*_"$(dpkg --print-architecture)".deb
main_job /usr/bin/rulesfs
man rulesfs | grep -F 'rulesfs move NAME... TIER'
bash -c 'source /usr/share/bash-completion/completions/rulesfs && complete -p rulesfs'

git clone --quiet "file://$PWD" "$work/clone"
(cd "$work/clone" && GOBIN=$work/bin go install ./cmd/rulesfs)
main_job "$work/bin/rulesfs"
