name: Bosses Only
note: Five bosses, and no other fight
goal: There is no fight but the five bosses, and each makes the party stronger than usual.
extends: expedition
edition: 3
ladder: null

survey: { fights: 0, elites: 0, events: 2 }
route: { always: [camp, camp, shop], extras: [chest, chest, event], extraRooms: [2, 3] }
startingRelic: true
afterBoss: { health: 7, power: 2 }

floors:
  1: { opening: null }
