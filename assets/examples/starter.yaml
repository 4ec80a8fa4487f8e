# A campaign for crawlbrawl. What follows a # is a comment. Indent with spaces, not tabs.
#   crawlbrawl campaign check FILE                          lists its mistakes, and says how hard it is
#   crawlbrawl dungeon --campaign FILE                      plays it
#   crawlbrawl dungeon --campaign FILE --fight toadstool    goes straight to a fight
#   crawlbrawl campaign export expedition                   shows all that there is to change or to copy
name: My Campaign
extends: expedition # Whatever this file does not name stays as it is there.
edition: 3 # With this line, a new release of the game changes nothing here.

monsters:
  # One of ours. Only its health changes.
  rat:
    health: 12

  # A new one. Each floor multiplies its health and its power.
  toadstool:
    name: Angry Toadstool
    health: 16
    power: 3
    moves: # It makes them in this order, round and round.
      - name: Headbutt
        aim: foe # One hero. "foes" is all of them.
        effects:
          - { do: damage, perPower: 1 } # As much damage as it has power.
      - name: Puff
        aim: foes
        effects:
          - { do: status, status: poison, amount: 1 }
    answer: It puffs every second round. Be quick.
    picture: | # Each letter is a colour, and a dot is clear.
      ....RRRR....
      ..RRwwRRRr..
      .RRRwwRRwRr.
      RwRRRRRRRRrr
      RRRRRwwRRwrr
      .rrrrrrrrrr.
      ...IIIIIi...
      ...kIIkIi...
      ...IIIIIi...
      ...IkkkIi...
      ..IIIIIIii..
      ..ii....ii..

relics:
  lucky-spoon: # Without a name, it is called "Lucky Spoon".
    on: victory
    aim: allies
    effects:
      - { do: heal, amount: 2 }

floors:
  1:
    name: The Mushroom Cellar
    natives: [toadstool, rat, slime, spider, bat, goblin] # Its fights are drawn from these.
    opening: [[toadstool, rat]] # The very first fight.
