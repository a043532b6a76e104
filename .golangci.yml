version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errname
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  exclusions:
    presets:
      - std-error-handling # errors from Close after a read, and from printing
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [rulesfs]
