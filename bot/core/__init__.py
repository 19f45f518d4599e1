"""What every game and every layer share. No I/O."""
