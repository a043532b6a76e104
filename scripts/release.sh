#!/usr/bin/env bash
# Builds static binaries, archives, Debian packages, DSH's plugin and checksums into .dist/. It needs zip.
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

# share/ is laid out as under /usr.
build "$stage/host"
share=$stage/share
mkdir -p "$share"/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d,man/man1,doc/rulesfs}
"$stage/host/rulesfs" completion bash >"$share/bash-completion/completions/rulesfs"
"$stage/host/rulesfs" completion zsh >"$share/zsh/vendor-completions/_rulesfs"
"$stage/host/rulesfs" completion fish >"$share/fish/vendor_completions.d/rulesfs.fish"
go run -trimpath -tags man ./cmd/rulesfs "$share/man/man1" "$version"
gzip -9n "$share"/man/man1/*
cp LICENSE "$share/doc/rulesfs/copyright"
git ls-files README.md scripts/README.md cmd/rulesfs/manual | xargs cp --parents -t "$share/doc/rulesfs"

# debian_package FOLDER ARCH
debian_package() {
  VERSION=$version ARCH=$2 go run -C "$1" github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2 package \
    --config "$PWD/scripts/nfpm.yaml" --target "$dist/rulesfs_${version}_$2.deb" >/dev/null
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
  if [ "$system" = linux ]; then debian_package "$stage/$name" "$arch"; fi
done

# npm's versions have no ~.
go run cmd/rulesfs/internal/agent/dsh/pack.go "${version//\~/-}" >"$dist/dsh-rulesfs-$version.tgz"

cd "$dist"
sha256sum rulesfs_* dsh-rulesfs-* >SHA256SUMS
cat SHA256SUMS
