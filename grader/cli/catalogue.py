"""`grader list`."""

import json

import click

from grader.bank.catalogue import catalogue


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, as the API does.")
def list_command(as_json: bool) -> None:
    """List the templates, in teaching order."""
    listings, faults = catalogue()
    for fault in faults:
        click.echo(f"Left out: {fault}", err=True)
    if as_json:
        click.echo(json.dumps({"templates": [listing._asdict() for listing in listings]}))
        return
    rows = [
        (t.id, t.topic, str(t.difficulty), t.title + ("" if t.practice else " (private)"))
        for t in listings
    ]
    rows.insert(0, ("TEMPLATE", "TOPIC", "LEVEL", "TITLE"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    click.echo("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
