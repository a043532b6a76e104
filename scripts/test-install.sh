#!/usr/bin/env bash
# Installs rulesfs in both ways, from .dist/'s Debian package and with `go install` from a clone,
# and runs the README's first screen with each, away from the checkout. It needs root, and removes the package again.
set -euo pipefail
cd "$(dirname "$0")/.."
if dpkg --status rulesfs >/dev/null 2>&1; then
  echo "The rulesfs package is installed already, and this test would remove it." >&2
  exit 1
fi
work=$(mktemp -d)
trap 'dpkg --purge rulesfs >/dev/null 2>&1; rm -rf "$work"' EXIT

# first_block prints the README's first code block in a language.
first_block() { awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' README.md; }
{
  echo "trap 'rulesfs unmount >&2' EXIT"
  cat testdata/manual/README.sh
  echo '{'
  first_block sh | grep -v '^go install '
  echo '} >&2'
  first_block console | sed -n 's/^\$ //p'
} >"$work/first-screen.sh"
first_block console | grep -v '^\$ ' >"$work/expected"

# first_screen takes the directory that has the binary. connect refuses one beneath TMPDIR, so that is set apart.
first_screen() (
  home=$(mktemp -d -p "$work")
  cd "$home"
  env -i HOME="$home" PATH="$1:/usr/bin:/bin" TMPDIR="$(mktemp -d -p "$work")" bash -euo pipefail "$work/first-screen.sh" |
    diff "$work/expected" -
)

(cd .dist && sha256sum --check --quiet SHA256SUMS)
# Container images often tell dpkg to leave documentation out.
dpkg --install --path-include='/usr/share/*' .dist/rulesfs_*_"$(dpkg --print-architecture)".deb
first_screen /usr/bin
man rulesfs | grep -F 'EXIT STATUS'
man rulesfs-move | grep -F 'rulesfs move NAME... TIER'
bash -c 'source /usr/share/bash-completion/completions/rulesfs && complete -p rulesfs'

git clone --quiet "file://$PWD" "$work/clone"
(cd "$work/clone" && GOBIN=$work/bin go install ./cmd/rulesfs)
first_screen "$work/bin"
