"""What a class gets wrong, in a quiz or in practice."""
