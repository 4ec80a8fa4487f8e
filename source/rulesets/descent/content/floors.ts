/** The ids of the monsters that fight together. */
export type Group = readonly string[];

export interface Floor {
  readonly name: string;
  /** What the health and the power of its monsters are multiplied by. */
  readonly toughness: number;
  readonly ferocity: number;
  readonly groups: readonly Group[];
  readonly elites: readonly Group[];
  /** The boss, then its escort. */
  readonly boss: Group;
}

function groups(...lists: string[]): Group[] {
  return lists.map((list) => list.split(' '));
}

export const FLOORS: readonly Floor[] = [
  {
    name: 'The Cellars',
    toughness: 1.4,
    ferocity: 1.7,
    groups: groups(
      'rat rat rat rat goblin',
      'goblin goblin skeleton',
      'bat bat spider',
      'ogre rat',
      'wolf wolf bat',
    ),
    elites: groups('ogre shaman goblin goblin', 'beetle wolf wolf skeleton'),
    boss: ['barbarian'],
  },
  {
    name: 'The Stone Garden',
    toughness: 2.5,
    ferocity: 3.4,
    groups: groups(
      'thornback thornback bat',
      'spider spider goblin',
      'golem goblin rat',
      'beetle skeleton bat',
      'shaman wolf wolf',
    ),
    elites: groups('troll thornback spider spider', 'golem ogre shaman bat'),
    boss: ['medusa', 'spider'],
  },
  {
    name: 'The Crypt',
    toughness: 3.2,
    ferocity: 3.9,
    groups: groups(
      'necromancer skeleton rat',
      'wraith wraith bat',
      'bat bat bat wolf',
      'skeleton skeleton shaman',
      'ogre spider rat',
    ),
    elites: groups('necromancer wraith golem bat', 'wolf wolf wolf wraith shaman'),
    boss: ['vampire', 'bat', 'bat'],
  },
  {
    name: 'The Drowned School',
    toughness: 3.6,
    ferocity: 4.2,
    groups: groups(
      'troll goblin goblin',
      'beetle beetle rat',
      'golem wraith spider',
      'thornback shaman ogre',
      'rat rat rat rat necromancer',
    ),
    elites: groups('troll troll shaman', 'beetle beetle golem spider'),
    boss: ['harry-potter', 'golem'],
  },
  {
    name: 'The Blue Hall',
    toughness: 4.6,
    ferocity: 5,
    groups: groups(
      'ogre ogre bat',
      'wolf wolf goblin goblin',
      'necromancer thornback wraith',
      'troll beetle spider',
      'golem skeleton skeleton shaman',
    ),
    elites: groups('ogre troll beetle shaman', 'necromancer wraith wraith golem goblin'),
    boss: ['blue-men'],
  },
];
