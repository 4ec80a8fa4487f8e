import type { Bestiary } from '../../arena/bestiary';
import { CREATURES } from './creatures';
import duels from './duels.json' with { type: 'json' };

/** After any change, `npm run bestiary` works out the duels again and says what the prices should be. */
export const BESTIARY: Bestiary = {
  edition: 1,
  creatures: CREATURES,
  listings: {
    vampire: { price: 4, reason: 'Hard to lay a hand on, so it wears down plain brawlers.' },
    barbarian: { price: 2, reason: 'Cheap, and enough for the feeble.' },
    'blue-men': { price: 8, reason: 'The best all-rounder. Only stings get past their dice.' },
    medusa: { price: 2, reason: 'A long shot against anything, and a safe bet against the slow.' },
    'harry-potter': { price: 6, reason: 'Has two lives, and the second is the longer.' },
    minotaur: { price: 7, reason: 'Hits hard, lasts long, and has few weak spots.' },
    cyclops: { price: 6, reason: 'One lucky swing cracks any armor or flattens any dodger.' },
    treant: { price: 5, reason: 'A sturdy giant that grows back between duels.' },
    hydra: { price: 4, reason: 'Outlasts stingers, and is all but whole after a win.' },
    tortoise: { price: 5, reason: 'Ordinary blows bounce off its shell.' },
    gargoyle: { price: 5, reason: 'Stone skin stops light blows, and charm is lost on it.' },
    ooze: { price: 2, reason: 'Smothers whatever is frail.' },
    banshee: { price: 7, reason: 'Hard to attack at all, and her wail always hurts.' },
    scorpion: { price: 6, reason: 'Stings through armor and dice, from behind armor of its own.' },
    wisp: { price: 6, reason: 'Almost nothing can hit it, but any sting puts it out.' },
    unicorn: { price: 5, reason: 'Its horn goes through any armor.' },
    huntress: { price: 4, reason: 'No charm spoils her aim.' },
    fencer: { price: 5, reason: 'Parries most blows, and finds the gaps in armor.' },
    slinger: { price: 3, reason: 'Fells giants at a fraction of their price.' },
    mummy: { price: 2, reason: 'Big blows are wasted on it, and it gets up again.' },
    salamander: { price: 4, reason: 'Burns whatever hides behind a shell or its dice.' },
    mantis: { price: 4, reason: 'Ends a duel in a blow or two, one way or the other.' },
  },
  duels,
};
