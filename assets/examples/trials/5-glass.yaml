name: Glass
note: Monsters are frail, and hit twice as hard
goal: Monsters have a quarter less health, and twice the power. Beat three bosses.
extends: expedition
edition: 3
ladder: null

houseRules:
  glass: { bonus: toughness, amount: -25, drawback: { bonus: ferocity, amount: 100 } }

floors:
  4: null
  5: null
