name: Bad Air
note: Every round poisons both sides
goal: Every round poisons both sides. Beat three bosses.
extends: expedition
edition: 3
ladder: null

houseRules:
  bad-air: { on: round, aim: allies, effects: [{ do: status, status: poison, amount: 1 }] }
  worse-air: { on: round, aim: foes, effects: [{ do: status, status: poison, amount: 1 }] }

floors:
  4: null
  5: null
