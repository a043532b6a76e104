# The Debian package. release.sh runs nfpm in a folder that holds the binary, and share/.
name: rulesfs
version: ${VERSION}
version_schema: none
arch: ${ARCH}
maintainer: The rulesfs maintainers
section: utils
recommends: [fuse3]
description: |-
  standing rules for coding agents, as a filesystem
  Mounts a directory of markdown rules. rendered.md is always the current
  prompt, fitted to a budget, and the folder of a rule is its priority.
contents:
  - { src: rulesfs, dst: /usr/bin/rulesfs }
  - { src: share, dst: /usr/share, type: tree }
