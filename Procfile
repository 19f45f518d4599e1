worker: scripts/run
