import click

command = click.Command("setup")
