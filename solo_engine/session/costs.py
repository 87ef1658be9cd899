"""What the model has been asked for in one game. Undo takes none of it back."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from solo_engine.dunemaster.protocol import Usage
from solo_engine.storage.saves import Save

Totals = dict[str, dict[str, int]]
LOCAL = " (local)"


def added(totals: Totals, usage: Iterable[Usage]) -> Totals:
    for call in usage:
        sums = totals.setdefault(call.model + LOCAL if call.local else call.model, {})
        counts = {
            "calls": 1,
            "prompt": call.prompt,
            "reply": call.reply,
            "cached": call.cached,
            "cache_written": call.cache_written,
            "estimated": call.estimated,
        }
        sums.update({name: sums.get(name, 0) + count for name, count in counts.items()})
    return totals


def totals_of(save: Save) -> Totals:
    totals: Totals = json.loads(save.setting("cost", "{}"))
    return totals


def _money(model: str, sums: Mapping[str, int]) -> str:
    if model.endswith(LOCAL):
        return "not priced"
    if model.endswith(":free"):
        return "free"
    import genai_prices

    # Priced as one average call, since some models charge more for long prompts.
    mean = {name: count // sums["calls"] for name, count in sums.items()}
    cached = min(mean["cached"], mean["prompt"])
    usage = genai_prices.Usage(
        input_tokens=mean["prompt"],
        cache_read_tokens=cached,
        cache_write_tokens=min(mean.get("cache_written", 0), mean["prompt"] - cached),
        output_tokens=mean["reply"],
    )
    with suppress(LookupError, ValueError):
        price = genai_prices.calc_price(usage, model.rpartition("/")[2]).total_price
        return f"about ${price * sums['calls']:.4f} at list prices"
    return "no known price"


def describe(totals: Totals) -> Iterator[str]:
    for model, sums in totals.items():
        written = f", {sums['cache_written']:,} written to the cache" if sums.get("cache_written") else ""
        estimated = ", partly estimated" if sums["estimated"] else ""
        yield (
            f"{model}: {sums['calls']:,} calls, {sums['prompt']:,} tokens in ({sums['cached']:,} cached{written}), "
            f"{sums['reply']:,} out{estimated}; {_money(model, sums)}."
        )
    if not totals:
        yield "No model has been called in this game."
