import type { MapEvent, MapEventOption, Outcome } from '../../campaign/model/content';
import { idOf } from '../shorthand/index';

type Outcomes = Partial<Record<Outcome['does'], number | [amount: number, chance: number]>>;

/** The outcomes happen in the order in which they are written. */
function option(name: string, outcomes: Outcomes, price: number = 0): MapEventOption {
  const listed = Object.entries(outcomes).map(([key, value]): Outcome => {
    const does = key as Outcome['does'];
    return Array.isArray(value) ? { does, amount: value[0], chance: value[1] } : { does, amount: value };
  });
  return { name, price, outcomes: listed };
}

function scene(name: string, picture: string, text: string, ...options: MapEventOption[]): MapEvent {
  return { id: idOf(name), name, picture, text, options };
}

// prettier-ignore
export const MAP_EVENTS: readonly MapEvent[] = [
  scene('The Dry Well', 'well', 'Something glints at the bottom. The rope is mostly frayed ends and optimism.',
    option('Climb down', { hurt: 25, relic: 1 }), option('Toss in a coin', { heal: 30 }, 15)),
  scene('The Red Altar', 'altar', 'Five shallow bowls are cut into the stone. They are exactly the size of a hand.',
    option('Fill the bowls', { grow: -5, power: 1 }), option('Prise out the garnets', { hurt: 15, treasure: 70 })),
  scene('The Cold Forge', 'forge', 'The smith is a heap of soot, but the bellows still work. It only wants fuel.',
    option('Feed it a torch', { torches: -1, power: 1 }), option('Melt down a relic', { forfeit: 1, reward: 1, treasure: 30 })),
  scene('The Old Master', 'stranger', '"I got as far as the fourth floor," she says. "I can show you how. It will hurt, or it will cost."',
    option('Spar with her', { hurt: 20, lesson: 1 }), option('Pay for the lecture', { lesson: 1 }, 35)),
  scene('The Bone Dice', 'dice', 'A skeleton shakes a cup at you. It has been short of partners lately.',
    option('Bet gold', { treasure: [110, 60] }, 30), option('Bet blood', { hurt: 15, reward: [1, 60] })),
  scene('The Fairy Ring', 'mushrooms', 'The red ones smell of iron, and the white ones of sleep.',
    option('Eat the red', { hurt: 25, grow: 5 }), option('Eat the white', { heal: 70, torches: -1 })),
  scene('The Tall Mirror', 'mirror', 'Your reflections are older than you, and better at this. One of them beckons.',
    option('Trade places', { grow: -3, lesson: 1, focus: 6 }), option('Smash it for the silver', { treasure: 60, hurt: [25, 50] })),
  scene('The Hanging Cage', 'cage', 'The prisoner knows every short cut on this floor, and the lock bites.',
    option('Force the lock', { hurt: 10, torches: 2 }), option('Take his purse instead', { treasure: 45, focus: -6 })),
  scene('The Black Fountain', 'fountain', 'The water runs upwards. Whoever drinks feels wonderful, and a little less there.',
    option('Drink deep', { grow: -2, heal: 100 }), option('Fish for coins', { treasure: 35, hurt: [15, 30] })),
  scene('The Open Grave', 'grave', 'The stone says NOT YET. The coffin has been packed as if for a journey.',
    option('Rob it', { relic: 1, grow: [-4, 50] }), option('Lay your dead in it', { raise: 60, torches: -1 }), option('Fill it in', { hurt: 10, grow: 3 })),
  scene('The Pedlar', 'shop', '"No refunds, no questions, no looking in the sack."',
    option('Buy the sack', { relic: 1 }, 45), option('Sell him a relic', { forfeit: 1, treasure: 130 })),
  scene('The Weeping Statue', 'statue', 'It holds out one hand for alms. The other holds something much better.',
    option('Give alms', { grow: 3, heal: 20 }, 30), option('Break the fingers', { grow: -3, reward: 1 })),
  scene('The Sunken Library', 'scroll', 'One shelf is still dry. You could read all night, or burn it and move on.',
    option('Read all night', { torches: -1, heal: 25, lesson: 1 }), option('Make torches of it', { torches: 2, focus: -6, hurt: 10 })),
  scene('The Sword in the Wall', 'sword', 'It is stuck fast, and the wall around it is holding up the ceiling.',
    option('Pull', { hurt: 45, power: 1 }), option('Unscrew the pommel', { hurt: 10, treasure: 50 })),
  scene('The Alchemist', 'potion', '"The blue one is tested," he says. "The green one is about to be."',
    option('The blue one', { heal: 45, focus: 6 }, 35), option('The green one', { hurt: 20, power: [1, 50] })),
  scene('The Ferryman', 'ankh', 'He carries people both ways, he says, but the return fare is steep.',
    option('Pay the return fare', { raise: 100 }, 40), option('Sell him some years', { grow: -3, treasure: 110 })),
  scene('The Ticking Chest', 'chest', 'It is a fine chest. It would be finer if it were quiet.',
    option('Open it now', { relic: 1, hurt: [40, 50] }), option('Wait until it stops', { torches: -1, relic: 1 })),
  scene('The Last Party', 'camp', 'Five bedrolls, five packs, and a pot that is still warm. Nobody comes.',
    option('Sleep in their beds', { heal: 40, focus: -6 }), option('Read their journal', { hurt: 10, grow: -1, lesson: 1 }), option('Take their packs', { treasure: 20, torches: 1, hurt: 10 })),
];
