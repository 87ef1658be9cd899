"""What the model has been asked for in one game. Undo takes none of it back."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from solo_engine.dunemaster.protocol import Usage
from solo_engine.storage.saves import Save

Totals = dict[str, dict[str, int]]


def added(totals: Totals, usage: Iterable[Usage]) -> Totals:
    for call in usage:
        sums = totals.setdefault(call.model, {})
        counts = {
            "calls": 1,
            "prompt": call.prompt,
            "reply": call.reply,
            "cached": call.cached,
            "estimated": call.estimated,
        }
        sums.update({name: sums.get(name, 0) + count for name, count in counts.items()})
    return totals


def totals_of(save: Save) -> Totals:
    totals: Totals = json.loads(save.setting("cost", "{}"))
    return totals


def _money(model: str, sums: Mapping[str, int]) -> str:
    import genai_prices

    # Priced as one average call, since some models charge more for long prompts.
    prompt, cached, reply = (sums[name] // sums["calls"] for name in ("prompt", "cached", "reply"))
    usage = genai_prices.Usage(input_tokens=prompt, cache_read_tokens=min(cached, prompt), output_tokens=reply)
    with suppress(LookupError, ValueError):
        price = genai_prices.calc_price(usage, model.rpartition("/")[2]).total_price
        return f"about ${price * sums['calls']:.4f} at list prices"
    return "no known price"


def describe(totals: Totals) -> Iterator[str]:
    for model, sums in totals.items():
        yield (
            f"{model}: {sums['calls']:,} calls, {sums['prompt']:,} tokens in ({sums['cached']:,} cached), "
            f"{sums['reply']:,} out{', partly estimated' * bool(sums['estimated'])}; {_money(model, sums)}."
        )
    if not totals:
        yield "No model has been called in this game."
