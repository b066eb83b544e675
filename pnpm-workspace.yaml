packages:
  - packages/*
  - docs

# Catches a dependency that drops Node 20.
engineStrict: true
updateNotifier: false
allowBuilds:
  esbuild: false
