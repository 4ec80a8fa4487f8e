name: Blood Price
note: Skills are paid for in health
goal: Attacks earn no focus, so skills are paid for in health. Beat three bosses.
extends: expedition
edition: 3
ladder: null

attack:
  effects: [{ do: damage, perPower: 1 }]
focus: { start: 0 }
houseRules:
  blood: { bonus: blood, amount: 3 }

floors:
  4: null
  5: null
