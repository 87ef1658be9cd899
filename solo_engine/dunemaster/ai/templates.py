"""The files in prompts/, or a player's own in their place."""

from pathlib import Path
from typing import Any

from langchain_core.messages import HumanMessage, SystemMessage, convert_to_openai_messages
from langchain_core.prompts import PromptTemplate

from solo_engine.core.errors import Refused
from solo_engine.core.files import read_text, shipped
from solo_engine.dunemaster.protocol import Fault

LARGEST_FILE = 20_000


class Templates:
    """Templates are formatted and never invoked: `invoke` would upload the text if LangSmith tracing were on."""

    def __init__(self, own: Path) -> None:
        self._paths = {path.stem.lower(): path for folder in (shipped("prompts"), own) for path in folder.glob("*.txt")}
        self._loaded: dict[str, PromptTemplate] = {}

    def fill(self, name: str, **values: object) -> str:
        path = self._paths[name]
        try:
            if name not in self._loaded:
                self._loaded[name] = PromptTemplate.from_template("\n".join(read_text(path, LARGEST_FILE).splitlines()))
            return self._loaded[name].format(**values).strip()
        except Refused as refusal:
            raise Fault(str(refusal)) from None
        except (KeyError, ValueError, IndexError):
            known = ", ".join(f"{{{key}}}" for key in values) or "no placeholders"
            raise Fault(f"{path} may use only {known}. Write any other brace twice.") from None

    def messages(self, request: str) -> list[dict[str, Any]]:
        """One system message, first, and one user message: every chat template accepts that."""
        return convert_to_openai_messages([SystemMessage(self.fill("system")), HumanMessage(request)])
