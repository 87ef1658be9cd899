"""What every other package builds on: values, errors, names, dice and files."""
