# Made from nothing: it extends no campaign. Its floors lie under fog, its fights are fixed,
# and a skill costs no focus but needs some rounds to be ready again.
name: The Lighthouse
note: Three flights of stairs, and the sea coming in
goal: The lamp is out. Climb three floors, past the boss (B) of each, and light it.
triumph: The lamp turns, and far out a ship changes course.

classes:
  lamplighter:
    hero: Wick
    health: 20
    power: 4
    picture: mage
    skills:
      dazzle: { cooldown: 3, aim: foes, effects: [{ do: status, status: exposed, amount: 1 }] }
  whaler:
    hero: Gaff
    health: 24
    power: 6
    picture: ranger
    skills:
      harpoon: { cooldown: 3, effects: [{ do: damage, perPower: 2, pierce: true, ranged: true }] }
  stoker:
    hero: Clinker
    health: 30
    power: 5
    picture: fighter-3
    skills:
      steam:
        cooldown: 2
        aim: foes
        effects: [{ do: damage, perPower: 1 }, { do: bleed, amount: 3 }]
  ringer:
    hero: Clapper
    health: 22
    power: 4
    picture: monk
    skills:
      foghorn: { cooldown: 4, effects: [{ do: status, status: stun, amount: 1 }] }
      batten: { cooldown: 4, aim: allies, effects: [{ do: status, status: block, perPower: 1 }] }
  cook:
    hero: Dumpling
    health: 24
    power: 4
    picture: healer
    skills:
      cocoa: { cooldown: 3, aim: ally, effects: [{ do: cure }, { do: heal, perPower: 2 }] }

monsters:
  gull:
    health: 9
    power: 3
    traits: { charm: 25 }
    moves: [{ name: Peck, prey: weakest, effects: [{ do: damage, perPower: 1 }] }]
    answer: It dodges, unless it is dazzled.
    picture: |
      ........SS..
      .......SSs..
      ..ww..SSSs..
      .wkww.SSs...
      OOwwwSSSs...
      ..wwwwSsww.e
      ..wwwwwwwwee
      ...wwwwwSS..
      ....O..O....
      ...OO.OO....
  jelly:
    health: 14
    power: 2
    picture: lighthouse-jelly.png
    moves: [{ name: Sting, effects: [{ do: status, status: poison, perPower: 1 }] }]
    answer: Cocoa takes the sting out.
  shore-crab: # It has no picture, and so looks like our crab.
    health: 16
    power: 4
    traits: { armor: 3 }
    moves: [{ name: Nip, effects: [{ do: damage, perPower: 1 }] }]
    answer: The harpoon goes through its shell.
  wave:
    health: 24
    power: 4
    moves:
      - { name: Draw Back, aim: self, effects: [] }
      - { name: Rise, aim: self, effects: [{ do: status, status: might, amount: 1 }] }
      - { name: Break, aim: foes, effects: [{ do: damage, perPower: 1.3 }] }
    answer: Every third round it breaks on all of you. Batten down, or end it first.
    picture: |
      ...wwww.....
      .wwCCCCBb...
      wCCBBBBBbb..
      wC..wBBBbba.
      w....BYBYba.
      .....BBBbba.
      ....BBkkkbba
      ...BBBBbbbba
      .wBBBBbbbbaa
      wCBBbbbbbaaa
  old-pincher:
    health: 90
    power: 6
    picture: crab
    traits: { boss: 1, armor: 2 }
    moves:
      - { name: Crush, prey: strongest, effects: [{ do: damage, perPower: 1.6 }] }
      - { name: Whistle, aim: self, effects: [{ do: summon, monster: gull }] }
    answer: Steam clears the gulls.
  fog:
    name: The Fog
    health: 90
    power: 5
    picture: wraith
    traits: { boss: 1, veil: 3 }
    moves:
      - { name: Chill, aim: foes, effects: [{ do: damage, perPower: 0.7 }] }
      - { name: Thicken, aim: self, effects: [{ do: status, status: veil, amount: 3 }] }
    answer: Spend small blows on its veils, and keep the harpoon for afterwards.
  storm:
    name: The Storm
    health: 110
    power: 5
    picture: kraken
    traits: { boss: 1 }
    moves:
      - { name: Swell, aim: self, effects: [{ do: summon, monster: wave }] }
      - { name: Lightning, effects: [{ do: damage, perPower: 2, pierce: true }] }
      - { name: Rain, aim: foes, effects: [{ do: damage, perPower: 0.5 }] }
    answer: Count the rounds to each wave.

relics:
  oilskins: { on: round, aim: allies, effects: [{ do: status, status: block, amount: 1 }], picture: buckler }
  brass-lens: { bonus: skill, amount: 2, picture: spyglass }
  ships-clock: { name: Ship's Clock, bonus: haste, amount: 1, picture: hourglass }
  boat-hook: { bonus: attack, amount: 1, picture: scythe }
  distress-flare: { on: fight, aim: foes, effects: [{ do: damage, perPower: 3 }], picture: firebomb }
  biscuit-tin: { on: victory, aim: allies, effects: [{ do: heal, amount: 3 }], picture: chest }
  rum: { bonus: attack, amount: 3, drawback: { bonus: health, amount: -4 }, picture: potion }

trap: { harmChance: 50, treasure: [15, 30], mostDamage: 6 }
chest: [6, 14]

floors:
  1:
    name: The Boathouse
    scenery: caves
    motto: The tide is in, and it has brought company.
    toughness: 1.4
    ferocity: 1.4
    groups: [[gull, gull, gull], [shore-crab, jelly], [wave, gull]]
    elites: [[shore-crab, shore-crab, wave]]
    boss: [old-pincher, gull]
    taunt: Click.
  2:
    name: The Winding Stair
    scenery: school
    motto: The water is one step behind you.
    toughness: 1.9
    ferocity: 1.9
    groups: [[wave, jelly, jelly], [shore-crab, gull, gull, gull], [wave, wave]]
    elites: [[wave, wave, shore-crab, jelly]]
    boss: [fog, jelly, jelly]
    taunt: There was never any lamp.
  3:
    name: The Lamp Room
    scenery: hall
    motto: Every pane is out.
    toughness: 2.6
    ferocity: 2.6
    groups: [[gull, gull, gull, gull, gull], [wave, wave, jelly], [wave, shore-crab, shore-crab]]
    elites: [[wave, wave, wave]]
    boss: [storm, wave]
    taunt: Out, little candle.
