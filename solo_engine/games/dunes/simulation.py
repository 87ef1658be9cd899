"""The `solo simulate` command."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from solo_engine.core.errors import Refused
from solo_engine.games.options import Host, json_option, one_of, print_json, seed_option

if TYPE_CHECKING:
    from solo_engine.games.dunes.rules.foes import Foe


def _foe(number: int, spec: str) -> "Foe":
    from solo_engine.games.dunes.rules.foes import Foe, Move, Rank, Special

    hits, danger, *extras = (*spec.replace(" ", "").lower().replace(",", ":").split(":"), "")
    if not (hits.isdecimal() and danger.isdecimal() and len(hits + danger) < 9):
        raise Refused(f"A foe is HITS:DANGER, such as 4:2 or 4:2:twice:crush. '{spec}' is not that.")
    return Foe(
        name=f"Foe {number}",
        rank=Rank.BOSS if int(hits) > 2 else Rank.MINION,
        count=1,
        hits=int(hits),
        danger=int(danger),
        traits=tuple(word for word in extras if word and word not in list(Special)),
        moves=tuple(Move(name=word, does=Special(word)) for word in extras if word in list(Special)),
    )


@click.command("simulate")
@click.argument("more_foes", nargs=-1, metavar="")
@click.option("--heroes", type=click.IntRange(1, 6), default=2, show_default=True)
@click.option("--prominence", type=click.IntRange(1, 5), default=1, show_default=True)
@click.option("--foe", "foes", multiple=True, metavar="HITS:DANGER", help="Add traits and moves as 4:2:twice:crush.")
@click.option("--scenario", help="Take the fight from this scenario...")
@click.option("--scene", help="...and this scene.")
@click.option("--flag", "flags", multiple=True, help="A flag that is set, or an item that is held.")
@click.option("--tactics", type=one_of(["attack", "best"]), default="attack", show_default=True)
@click.option("--spend", is_flag=True, help="Spend tokens and powers, under either tactics.")
@click.option("--fights", type=click.IntRange(1, 10_000_000), default=2000, show_default=True)
@seed_option
@json_option
@click.pass_obj
def simulate_command(
    host: Host,
    more_foes: tuple[str, ...],
    heroes: int,
    prominence: int,
    foes: tuple[str, ...],
    scenario: str | None,
    scene: str | None,
    flags: tuple[str, ...],
    tactics: str,
    spend: bool,
    fights: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Run a Dunes & Doomgiants fight many times, and report the win rate.

    Example: solo simulate --heroes 4 --foe 4:2 --foe 1:0 --foe 1:0
    """
    from solo_engine.games.dunes.rules.simulate import described, simulate
    from solo_engine.games.dunes.rules.tactics import Tactics, always_attack, best, with_powers, with_things

    if bool(foes or more_foes) == bool(scenario):
        raise Refused("Describe the fight with --foe HITS:DANGER, or take one with --scenario and --scene.")
    sound: Tactics = best
    if scenario:
        from solo_engine.games.dunes.rehearsal import rehearsal

        begin, things = rehearsal(host.scenario(scenario), scene, flags)
        sound = with_things(things)
    else:
        begin = described([_foe(number, spec) for number, spec in enumerate(foes + more_foes, 1)])
    chosen = sound if tactics == "best" else always_attack
    chosen = with_powers(chosen) if spend else chosen
    tally = simulate(begin, heroes, prominence, chosen, host.counting("Fighting", fights), tokens=spend, seed=seed)
    if as_json:
        print_json(asdict(tally))
    else:
        click.echo(
            f"Won {tally.win_rate:.1%} ± {tally.margin:.1%} of {tally.fights:,} fights (95% confidence), "
            f"in {tally.rounds:.1f} rounds on average."
        )
