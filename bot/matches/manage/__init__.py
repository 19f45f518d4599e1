"""Looking after what is stored: settings, erasure, backups and checks."""
