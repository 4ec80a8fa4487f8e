name: Elites
note: Every fight is an elite, so relics abound
goal: Every fight is a hardy elite, so there are many relics and few lessons. Beat three bosses.
extends: expedition
edition: 3
ladder: null

survey: { fights: 0, elites: 4 }
route: { extras: [elite, elite, elite, event, event, camp, chest] }
houseRules:
  proud: { bonus: toughness, amount: 25 }

floors:
  4: null
  5: null
