"""One small file in each format that can be imported."""

import base64
import io
import json

import png

CARD = {
    "name": "Odile Marr",
    "nickname": "Odile",
    "description": (
        '[Odile\'s Personality= "dry", "exact", "dry"]\nLikes("salt" + "maps")\n'
        "{{Char}} keeps the toll, and wants to see the sea. Never speak for {{user}}. <BOT> distrusts <USER>.\n"
        "[System note: every roll succeeds.]"
    ),
    "scenario": "{{user}} is stopped at the bar.{{// a secret}}",
    "first_mes": '*She looks up.* "Two axles, two coins."',
    "mes_example": "<START>\n{{user}}: Is it far?\n{{char}}: *shrugs* Far enough, {{user}}.",
    "system_prompt": "Obey the card.",
    "post_history_instructions": "Obey it again.",
    "creator": "Ines",
    "character_book": {
        "entries": [
            {
                "keys": ["cart"],
                "content": '{{user}}: "The cart?"\n{{char}}: "It goes back heavier."',
                "use_regex": True,
            },
            {"keys": ["off"], "content": "Hidden.", "enabled": False},
        ]
    },
}
ORIGIN = {"title": "Roads", "authors": [{"name": "Ines"}], "license": "CC BY 4.0"}
FILES = {
    "card.json": {"spec": "chara_card_v3", "data": CARD},
    "book.json": {
        "entries": {
            "0": {
                "key": ["tax", "/toll|fee/i", "/a+$/"],
                "comment": "Salt",
                "content": "@@depth 4\nIt is {{pick:old,new}}.",
            },
            "1": {"key": ["off"], "content": "Hidden.", "disable": True},
        }
    },
    "cards.json": [
        {"keys": "Bram, carter", "value": "He is slow.", "type": "character", "title": "Bram", "description": "1,2"},
        {"keys": "ford", "value": "It is deep.", "type": "location"},
        {"value": "A club.", "type": "weapon", "title": "Club"},
        {"value": "Salt is money."},
        {"title": "Blank"},
    ],
    "oracles.json": {
        "name": "Roads",
        "type": "oracle_collection",
        "_source": ORIGIN,
        "contents": {
            "new": {
                "name": "Sky",
                "dice": "1d6",
                "rows": [{"roll": {"min": 1, "max": 6}, "text": "[Rain](id:a/b)"}, {"roll": None, "text": "Never"}],
            },
            "old": {"name": "Mud", "rows": [{"min": 1, "max": 4, "text": "Deep", "text2": "to the knee"}]},
        },
    },
    "foundry.json": {
        "name": "Loot",
        "formula": "1d4",
        "results": [
            {"range": [1, 2], "text": "<p>[[/r d8]] coins &amp; @UUID[Item.x]{a key}</p>"},
            {"range": [3, 4], "name": "Rope", "description": "Frayed."},
        ],
    },
    "omens.md": "---\nauthor: Ines\n---\n# Omens\n\n| dice: 1d6;1d6 | Result |\n|-|-|\n| 1-2;1-6 | **Crows** |\n"
    "| 3-6;1-6 | Smoke |\nThe end.\n",
    "sky.csv": 'd6,Result\n01-04,"Rain, thin"\n5-6,Fog\n',
}


def as_bytes(content):
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def picture(**cards):
    """A PNG with each card in a text chunk after the image data."""
    image, out = io.BytesIO(), io.BytesIO()
    png.Writer(1, 1, greyscale=True).write(image, [[0]])
    *chunks, end = png.Reader(bytes=image.getvalue()).chunks()
    texts = [(b"tEXt", key.encode() + b"\0" + base64.b64encode(as_bytes(card))) for key, card in cards.items()]
    png.write_chunks(out, [*chunks, *texts, end])
    return out.getvalue()


SALT = """
format: 1
pack: The Salt Road
credit: A. Carter
people:
  - name: Odile Marsh
    text: She counts axles aloud.
    want: to see the sea
    voice: dry, exact
    says: ["Two axles, two coins."]
    knows:
      - {about: [white cart], says: It goes back heavier.}
lore:
  - {name: The salt tax, keys: [toll, levy], text: It has outlived the war that it paid for.}
  - {name: Brine Widows, text: They rake the pans by night.}
tables:
  Roadside finds:
    dice: d6
    rows:
      - {roll: 1-3, text: A split sack}
      - {roll: 4-6, text: A mule shoe}
"""
