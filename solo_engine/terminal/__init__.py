"""What the player sees and types: the REPL, line mode and JSON mode."""
