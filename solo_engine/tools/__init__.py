"""What is done with a scenario or a game outside play: playtests, maps and exports."""
