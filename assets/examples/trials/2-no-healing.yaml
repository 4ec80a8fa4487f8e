name: No Healing
note: No wound ever closes
goal: No wound ever closes, though monsters hit less hard. Beat three bosses.
extends: expedition
edition: 3
ladder: null

classes:
  healer: null
  monk: { lessons: { palm: null } }
defaultParty: [ranger, mage, rogue, fighter, bard]
relics:
  { chalice: null, troll-moss: null, leech-ring: null, bandages: null, brimming-cup: null, censer: null }
services: { rest: null, tonic: null, raise: null }
events:
  the-dry-well: null
  the-fairy-ring: null
  the-black-fountain: null
  the-weeping-statue: null
  the-sunken-library: null
  the-alchemist: null
  the-last-party: null
  the-open-grave: null
  the-ferryman: null
afterBoss: { healing: 0 }
houseRules:
  mild: { bonus: ferocity, amount: -25 }

floors:
  4: null
  5: null
