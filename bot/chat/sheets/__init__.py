"""Looking at sheets, changing, saving and printing them."""
