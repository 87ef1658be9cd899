"""Reading what servers say of their models."""

from typing import Any

# Where to ask, and the fields that hold the context in use. LM Studio's `max_context_length` is not that.
CONTEXT_FIELDS = {
    "{api}/models": ("context_length", "max_model_len", "context_window", "max_context_length", "max_input_tokens"),
    "{root}/props": ("n_ctx",),  # llama.cpp
    "{root}/api/ps": ("context_length",),  # Ollama
    "{root}/api/v0/models": ("loaded_context_length",),  # LM Studio
}


def models_in(listing: Any) -> dict[str, dict[str, Any]]:
    """Each model's entry by its name. Together sends a bare list, and an empty Ollama sends null."""
    entries = listing if isinstance(listing, list) else listing.get("data") or listing.get("models") or []
    return {str(name): entry for entry in entries if (name := entry.get("id") or entry.get("name"))}


def context_in(answer: Any, model: str, fields: tuple[str, ...]) -> int | None:
    models = models_in(answer)
    entry = models.get(model) or models.get(f"{model}:latest")
    if not entry and isinstance(answer, dict):
        entry = answer.get("default_generation_settings", answer)
    sizes = ((entry or {}).get(field) for field in fields)
    return next((size for size in sizes if type(size) is int and size > 0), None)
