"""The database as a file: opening, migrations, the lock and backups."""
