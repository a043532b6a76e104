#!/usr/bin/env bash
# Builds static binaries, archives, Debian packages, DSH's plugin and checksums into .dist/. It needs zip and dpkg-deb.
# Usage: scripts/release.sh VERSION
set -euo pipefail
cd "$(dirname "$0")/.."
version=${1:-}
version=${version#v}
if ! [[ $version =~ ^[0-9][0-9A-Za-z.+~]*$ ]]; then
  echo "Usage: $0 VERSION, such as 1.2.0" >&2
  exit 2
fi

umask 022
dist=$PWD/.dist
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf "$dist"
mkdir "$dist"

build() { CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$1/" ./cmd/rulesfs; }

# The man page is the program's own help, so the two cannot disagree.
man_page() {
  local rulesfs=$1 command
  verbatim() { echo .nf; sed 's/\\/\\e/g; s/-/\\-/g; s/'\''/\\(aq/g; s/`/\\(ga/g; s/~/\\(ti/g; s/^/\\\&/'; echo .fi; }
  printf '.TH RULESFS 1 "" "rulesfs %s"\n.SH NAME\nrulesfs \\- standing rules for coding agents, as a filesystem\n.SH DESCRIPTION\n' "$version"
  "$rulesfs" --help | verbatim
  echo .SH COMMANDS
  for command in $("$rulesfs" __complete '' 2>/dev/null | cut -f1 | grep -v '^:\|^help$'); do
    echo ".SS $command"
    "$rulesfs" "$command" --help | sed '/^Global Flags:/,$d' | verbatim
  done
  printf '.SH EXIT STATUS\n0 for success, 1 for failure, 2 for wrong usage.\n'
}

# share/ is laid out as under /usr.
build "$stage/host"
share=$stage/share
mkdir -p "$share"/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d,man/man1,doc/rulesfs}
"$stage/host/rulesfs" completion bash >"$share/bash-completion/completions/rulesfs"
"$stage/host/rulesfs" completion zsh >"$share/zsh/vendor-completions/_rulesfs"
"$stage/host/rulesfs" completion fish >"$share/fish/vendor_completions.d/rulesfs.fish"
man_page "$stage/host/rulesfs" | gzip -9n >"$share/man/man1/rulesfs.1.gz"
cp LICENSE "$share/doc/rulesfs/copyright"
git ls-files README.md scripts/README.md cmd/rulesfs/manual | xargs cp --parents -t "$share/doc/rulesfs"

debian_package() {
  local binary=$1 arch=$2 root=$stage/deb-$2
  mkdir -p "$root/DEBIAN" "$root/usr/bin"
  cp "$binary" "$root/usr/bin/"
  cp -r "$share" "$root/usr/"
  cat >"$root/DEBIAN/control" <<CONTROL
Package: rulesfs
Version: $version
Architecture: $arch
Maintainer: The rulesfs maintainers
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Recommends: fuse3
Section: utils
Priority: optional
Description: standing rules for coding agents, as a filesystem
 Mounts a directory of markdown rules. rendered.md is always the current
 prompt, fitted to a budget, and the folder of a rule is its priority.
CONTROL
  dpkg-deb --root-owner-group --build "$root" "$dist/rulesfs_${version}_$arch.deb" >/dev/null
}

host=$(go env GOOS)/$(go env GOARCH)
for target in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64; do
  system=${target%/*} arch=${target#*/}
  name=rulesfs_${version}_${system}_$arch
  if [ "$target" = "$host" ]; then
    cp -r "$stage/host" "$stage/$name"
  else
    GOOS=$system GOARCH=$arch build "$stage/$name"
  fi
  cp README.md LICENSE "$stage/$name/"
  if [ "$system" = windows ]; then
    (cd "$stage" && zip -qr "$dist/$name.zip" "$name")
  else
    cp -r "$share" "$stage/$name/"
    tar -C "$stage" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"
  fi
  if [ "$system" = linux ]; then debian_package "$stage/$name/rulesfs" "$arch"; fi
done

# npm's versions have no ~.
go run ./cmd/rulesfs/internal/agent/dsh/pack "${version//\~/-}" >"$dist/dsh-rulesfs-$version.tgz"

cd "$dist"
sha256sum rulesfs_* dsh-rulesfs-* >SHA256SUMS
cat SHA256SUMS
