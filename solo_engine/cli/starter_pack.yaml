# yaml-language-server: $schema=solo-pack.schema.json
format: 1
pack: The Salt Road
blurb: A toll, its keeper and what the carts drop.
credit: Your name
licence: CC BY 4.0

# Every section is optional. A pack holds no rules, so it plays under any game.
people:
  - name: Odile
    aka: [the toll keeper]
    text: She counts axles aloud, and has never been wrong.
    want: to see the sea that the salt comes from
    voice: dry, exact, never a word over
    says: ['"Two axles, two coins," says Odile.']
    knows:
      - about: [white cart]
        says: '"It comes through loaded," says Odile, "and goes back heavier."'

places:
  - name: The Toll House
    text: The bar across the road is a ship's mast, ninety miles from water.

things:
  - name: Tally stick
    text: One notch has been filled with wax.

# Lore comes up when its name or one of its keys does.
lore:
  - name: The salt tax
    keys: [toll, tax]
    text: It was raised to pay for a war, and has outlived both sides.

# Leave out `dice` and `roll`, and the rows are equally likely.
tables:
  Roadside finds:
    dice: d6
    rows:
      - {roll: 1-3, text: A split sack and a ring of licked earth}
      - {roll: 4-5, text: A mule shoe nailed on backwards}
      - {roll: 6, text: Roll twice}
