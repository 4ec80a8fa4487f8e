name: Three Heroes
note: Only three go down
goal: Only three go down, against weaker monsters. Beat three bosses.
extends: expedition
edition: 3
ladder: null

partySize: 3
defaultParty: [ranger, fighter, healer]
houseRules:
  thin: { bonus: toughness, amount: -35, perk: { bonus: ferocity, amount: -25 } }

floors:
  4: null
  5: null
