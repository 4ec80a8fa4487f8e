name: No Time
note: Monsters are restless from round 2
goal: Monsters are restless from round 2, and bosses from round 4. Beat three bosses.
extends: expedition
edition: 3
ladder: null

restlessRound: { usual: 2, boss: 4 }

floors:
  4: null
  5: null
