import click

command = click.Command("schema")
