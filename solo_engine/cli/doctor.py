import click

from solo_engine.core.errors import Refused
from solo_engine.games.options import json_option, print_json


@click.command("doctor")
@click.option("--audition", is_flag=True, help="Also try the model on model-labelled situations, and score it.")
@json_option
def command(audition: bool, as_json: bool) -> None:
    """Check the sentence embedding, and the model's set-up with three calls."""
    from solo_engine.dunemaster.loading import load_narrator
    from solo_engine.session import costs
    from solo_engine.session.audition import Audition
    from solo_engine.session.download import condition
    from solo_engine.storage.settings import Settings
    from solo_engine.terminal.progress import progress

    settings = Settings()
    server = settings.server()
    echo = (lambda _: None) if as_json else click.echo
    echo(f"Saves and settings: {settings.home}")
    embedding, about_it = condition(settings)
    echo(about_it)
    if not server:
        echo("No model is set up, so play is offline, and that is all in order. `solo setup` adds one.")
        return print_json({"server": None, "embedding": embedding}) if as_json else None
    key = "with a key" if server.key else "no key"
    echo(f"Server: {server.host}, model {server.model}, {key}, {server.timeout:g} s a call")
    narrator = load_narrator(server, settings.home)
    trial = Audition(narrator)
    report: dict[str, object] = {"server": server.host, "model": server.model, "embedding": embedding}
    for name, found in trial.three_calls():
        echo(f"{name}: {found}")
        report[name.lower().replace(" ", "_")] = found
    if audition:
        with progress("Auditioning", len(trial.situations)) as advance:
            score = trial.score(lambda: advance(1))
        echo("\n".join(score.lines()))
        report["audition"] = vars(score)
    report["cost"] = cost = " ".join(costs.describe(costs.added({}, narrator.take_usage())))
    echo(cost)
    if as_json:
        print_json(report)
    if trial.unusable:
        raise Refused("The server works, but the model did not give usable rulings. Try a larger SOLO_MODEL.")
    return None
