from tests.cli.owner import owner as owner
