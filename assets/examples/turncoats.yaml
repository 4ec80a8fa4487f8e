# Changes Expedition from the other side: you are the monsters, on your way up and out.
# It shows how to remove entries with null, and how to borrow our pictures by name.
name: Turncoats
note: You are the monsters, and the heroes are in the way
extends: expedition
edition: 2
goal: Climb two floors to the daylight, past the boss (B) of each. Any other place costs a torch.
triumph: Daylight. It is much too bright, and you all go back down.

classes:
  bard: null
  ranger: null
  mage: null
  monk: null
  rogue: null
  fighter: null
  healer: null
  spider:
    hero: Auntie
    health: 20
    power: 4
    skills:
      web: { cost: 2, effects: [{ do: status, status: stun, amount: 1 }] }
    lessons:
      spit: { cost: 2, aim: foes, effects: [{ do: status, status: poison, perPower: 0.5 }] }
  goblin:
    hero: Nib
    health: 19
    power: 6
    skills:
      shiv: { cost: 2, effects: [{ do: damage, perPower: 1.5, exploit: true, refund: 1 }] }
    lessons:
      sand: { cost: 1, effects: [{ do: status, status: exposed, amount: 2 }] }
  bat:
    hero: Flit
    health: 17
    power: 5
    skills:
      sip: { cost: 1, effects: [{ do: damage, perPower: 1.2, drain: true }] }
    lessons:
      screech: { cost: 3, aim: foes, effects: [{ do: status, status: weak, amount: 1 }] }
  skeleton:
    hero: Rattle
    health: 24
    power: 5
    skills:
      rib:
        name: Throw a Rib
        effects: [{ do: damage, perPower: 2.2, ranged: true }, { do: bleed, amount: 5 }]
    lessons:
      knit: { cost: 1, aim: self, effects: [{ do: heal, perPower: 2 }] }
  troll:
    hero: Mumble
    health: 36
    power: 4
    skills:
      loom:
        cost: 1
        aim: self
        effects: [{ do: status, status: guard, amount: 1 }, { do: status, status: block, perPower: 2 }]
    lessons:
      sulk: { cost: 3, effects: [{ do: damage, perPower: 1, plus: wounds }] }
defaultParty: [spider, goblin, bat, skeleton, troll]

monsters:
  squire:
    health: 12
    power: 3
    picture: fighter-2
    moves: [{ name: Poke, effects: [{ do: damage, perPower: 1 }] }]
    answer: He is only here to carry things.
  archer:
    health: 13
    power: 4
    picture: ranger
    moves: [{ name: Loose, prey: weakest, effects: [{ do: damage, perPower: 1, ranged: true }] }]
    answer: She picks off the weakest. Let Mumble loom.
  priest:
    health: 14
    power: 3
    picture: healer
    moves:
      - { name: Pray, aim: weakest, effects: [{ do: heal, perPower: 1.5 }] }
      - { name: Scold, aim: foes, effects: [{ do: damage, perPower: 0.4, pierce: true }] }
    answer: Always the healer first. You have seen it done.
  wizard:
    health: 13
    power: 4
    picture: mage
    moves:
      - { name: Mutter, aim: self, effects: [] }
      - { name: Fireball, aim: foes, effects: [{ do: damage, perPower: 0.9, ranged: true }] }
    answer: Web him when he has done muttering.
  knight:
    health: 22
    power: 4
    picture: fighter
    traits: { armor: 2 }
    moves: [{ name: Hew, prey: strongest, effects: [{ do: damage, perPower: 1.2 }] }]
    answer: Poison gets in at the joints.
  minstrel:
    health: 60
    power: 5
    picture: bard
    traits: { boss: 1, charm: 20 }
    moves:
      - { name: Verse, effects: [{ do: damage, perPower: 1.3 }] }
      - { name: Chorus, aim: self, effects: [{ do: summon, monster: squire }] }
      - { name: Key Change, aim: allies, effects: [{ do: status, status: might, amount: 2 }] }
    answer: Every chorus brings another squire, and the song has no end.
  chosen-one:
    health: 60
    power: 5
    picture: barbarian
    traits: { boss: 1, revive: 20 }
    moves:
      - { name: Speech, aim: self, effects: [{ do: status, status: block, perPower: 1 }] }
      - { name: Destiny, aim: foes, effects: [{ do: damage, perPower: 0.9 }] }
      - { name: Heirloom Sword, effects: [{ do: damage, perPower: 1.6 }] }
    answer: Of course he gets up again. Have him poisoned when he does.

floors:
  1:
    name: Your Own Front Hall
    scenery: crypt
    motto: They have tracked mud all over it.
    toughness: 2.3
    ferocity: 2
    natives: [squire, archer, priest, wizard]
    bosses:
      barbarian: null
      rat-king: null
      minstrel: { taunt: This next one is about you. }
  2:
    name: The Way Out
    motto: There is a smell of grass, and of soap.
    toughness: 3.2
    ferocity: 2.6
    natives: [squire, archer, priest, wizard, knight]
    bosses:
      medusa: null
      hydra: null
      chosen-one: { taunt: It was foretold that I would win. }
  3: null
  4: null
  5: null
