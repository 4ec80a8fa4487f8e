name: One Chance
note: No camp, no shop, and nobody is raised
goal: There is no camp and no shop, so nobody is ever raised. Beat three bosses.
extends: expedition
edition: 3
ladder: null

route: { always: [], extras: [fight, fight, elite, elite, event, event] }
events: { the-open-grave: null, the-ferryman: null }

floors:
  4: null
  5: null
