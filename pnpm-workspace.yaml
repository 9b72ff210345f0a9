packages:
  - host
  - packages/*
  # npm cannot install from a git URL whose root names workspace packages, so these two name their own.
  - test
  - tools

# No dependency needs its install script: each ships its binaries in the package.
ignoreScripts: true
saveExact: true

# The game is 32-bit Windows, whatever system builds for it.
supportedArchitectures:
  os: [current, win32]
  cpu: [current, ia32, x86]
