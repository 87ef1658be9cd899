import click

command = click.Command("map")
