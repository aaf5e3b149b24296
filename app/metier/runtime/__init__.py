"""What the process runs on: settings, files, the Hub, the machine, metrics and fingerprints."""
