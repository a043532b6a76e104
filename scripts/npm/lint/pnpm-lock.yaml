lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      '@types/node':
        specifier: 24.10.1
        version: 24.10.1
      '@types/react':
        specifier: 18.3.12
        version: 18.3.12
      oxlint:
        specifier: 1.30.0
        version: 1.30.0
      typescript:
        specifier: 5.9.3
        version: 5.9.3

packages:

  '@oxlint/darwin-arm64@1.30.0':
    resolution: {integrity: sha512-vIiTk1FBObXHvaG3WK/SpwCZP06fuHhSrn8mK2hEs2uSFWG63WgvLAHSGhI4U1X29JGf36zhfUzuKirDIVdKBQ==}
    cpu: [arm64]
    os: [darwin]

  '@oxlint/darwin-x64@1.30.0':
    resolution: {integrity: sha512-DP4ueul8Vza52gJX1/+jyXQjUsgjmPe4Pq5uYOVa8k2V8cKRb2JzBls+DugbeP7yzKNTmlSp3J2mUnHQXuntLA==}
    cpu: [x64]
    os: [darwin]

  '@oxlint/linux-arm64-gnu@1.30.0':
    resolution: {integrity: sha512-1e9NvTvjzG6t1tnUzNU9HZTVwNwhZw2BDQxwIsXV743g54BIkvyZNNXOEGic/Jw4IuIXHzpX3ztVWZaSzvDopg==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@oxlint/linux-arm64-musl@1.30.0':
    resolution: {integrity: sha512-szb5RB8Tbk756/z/GAdmUn+H1E2815BbcM7s6JZYQgyCJxR0RCL1yFXgKyz3BjIDqzR98Tw8H3g4TeJbN2etAg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@oxlint/linux-x64-gnu@1.30.0':
    resolution: {integrity: sha512-yOWGu4a82yA8xLusaznW41IF5ZkvBNz/U++M2/tCYAQUoJKSfJuAS5AhApRMKZLKeX0Vmdagh0YwvC+e98QG0w==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@oxlint/linux-x64-musl@1.30.0':
    resolution: {integrity: sha512-qL1902VF4EMTZTZdJEIzzUQ+UD0IbH+IW6dhYZXbP9nTXJnItW1fk4cyJq5zfUVu1IoVwKK2FP1jUMqEsBlWTw==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@oxlint/win32-arm64@1.30.0':
    resolution: {integrity: sha512-QK6C1djHKI7g1l5g6W9vkz9sd+sn1QJe6PbaV2sWFjVVoT0tO6LWygVWaci09ZHYVJ+lnCbbaFEgZ9jQhIs05A==}
    cpu: [arm64]
    os: [win32]

  '@oxlint/win32-x64@1.30.0':
    resolution: {integrity: sha512-tbPnJIBUKke9KpceV+DpGyfN3LdhGaEPJHSuD4/mUEwP9Kk6IKSoDNih681RVGhgvaEZg3uHmQr6n9Uh0P3Yrg==}
    cpu: [x64]
    os: [win32]

  '@types/node@24.10.1':
    resolution: {integrity: sha512-GNWcUTRBgIRJD5zj+Tq0fKOJ5XZajIiBroOF0yvj2bSU1WvNdYS/dn9UxwsujGW4JX06dnHyjV2y9rRaybH0iQ==}

  '@types/prop-types@15.7.15':
    resolution: {integrity: sha512-F6bEyamV9jKGAFBEmlQnesRPGOQqS2+Uwi0Em15xenOxHaf2hv6L8YCVn3rPdPJOiJfPiCnLIRyvwVaqMY3MIw==}

  '@types/react@18.3.12':
    resolution: {integrity: sha512-D2wOSq/d6Agt28q7rSI3jhU7G6aiuzljDGZ2hTZHIkrTLUI+AF3WMeKkEZ9nN2fkBAlcktT6vcZjDFiIhMYEQw==}

  csstype@3.2.4:
    resolution: {integrity: sha512-PoKaoPzQapnEoqUSnHx1u6W6ku8CVEgKsnpmmzU3m1nwkidpPBQ8V/Zq2+bWNrsOKoKLwTGdbx6xF7BXP1zLVQ==}

  oxlint@1.30.0:
    resolution: {integrity: sha512-6Mcpj7Gn26QNRUpue9kRZKQg623mH10kLPl597sNCOfXeUZHTglrc2O54eskHMRA+tR7c0u73nW4GPwSFePLkA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      oxlint-tsgolint: '>=0.8.1'
    peerDependenciesMeta:
      oxlint-tsgolint:
        optional: true

  typescript@5.9.3:
    resolution: {integrity: sha512-jl1vZzPDinLr9eUt3J/t7V6FgNEw9QjvBPdysz9KfQDD41fQrC2Y4vKQdiaUpFT4bXlb1RHhLpp8wtm6M5TgSw==}
    engines: {node: '>=14.17'}
    hasBin: true

  undici-types@7.16.0:
    resolution: {integrity: sha512-Zz+aZWSj8LE6zoxD+xrjh4VfkIG8Ya6LvYkZqtUQGJPZjYl53ypCaUwWqo7eI0x66KBGeRo+mlBEkMSeSZ38Nw==}

snapshots:

  '@oxlint/darwin-arm64@1.30.0':
    optional: true

  '@oxlint/darwin-x64@1.30.0':
    optional: true

  '@oxlint/linux-arm64-gnu@1.30.0':
    optional: true

  '@oxlint/linux-arm64-musl@1.30.0':
    optional: true

  '@oxlint/linux-x64-gnu@1.30.0':
    optional: true

  '@oxlint/linux-x64-musl@1.30.0':
    optional: true

  '@oxlint/win32-arm64@1.30.0':
    optional: true

  '@oxlint/win32-x64@1.30.0':
    optional: true

  '@types/node@24.10.1':
    dependencies:
      undici-types: 7.16.0

  '@types/prop-types@15.7.15': {}

  '@types/react@18.3.12':
    dependencies:
      '@types/prop-types': 15.7.15
      csstype: 3.2.4

  csstype@3.2.4: {}

  oxlint@1.30.0:
    optionalDependencies:
      '@oxlint/darwin-arm64': 1.30.0
      '@oxlint/darwin-x64': 1.30.0
      '@oxlint/linux-arm64-gnu': 1.30.0
      '@oxlint/linux-arm64-musl': 1.30.0
      '@oxlint/linux-x64-gnu': 1.30.0
      '@oxlint/linux-x64-musl': 1.30.0
      '@oxlint/win32-arm64': 1.30.0
      '@oxlint/win32-x64': 1.30.0

  typescript@5.9.3: {}

  undici-types@7.16.0: {}
