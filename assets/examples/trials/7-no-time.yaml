name: No Time
note: Monsters are restless from round 3
goal: Monsters are restless from round 3, and bosses from round 5. Beat three bosses.
extends: expedition
edition: 3
ladder: null

restlessRound: { usual: 3, boss: 5 }

floors:
  4: null
  5: null
