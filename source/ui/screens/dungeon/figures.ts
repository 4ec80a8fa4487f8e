import type { Identity } from '../../../dungeon/combatant';
import type { DungeonState } from '../../../dungeon/state';
import { hasSprite, type Sprite, spriteOf } from '../../pictures/sprites';
import type { Tableau } from '../../pictures/tableau';
import { rowTableau } from '../../pictures/tableaux';
import type { Look } from './scene';

export function monsterSprite(kind: string): Sprite {
  return spriteOf(hasSprite('bosses', kind) ? 'bosses' : 'monsters', kind);
}

export function memberSprite(look: Look, who: Identity): Sprite {
  return spriteOf('heroes', look.artOf(who));
}

export function partySprites(look: Look, { party }: DungeonState): Sprite[] {
  return party.members.map(({ who }) => memberSprite(look, who));
}

export function partyTableau(look: Look, state: DungeonState): Tableau {
  return rowTableau(look.placeOf(state), partySprites(look, state));
}
