import type { Identity } from '../../../dungeon/combatant';
import type { DungeonState } from '../../../dungeon/state';
import { type Illustration, rowIllustration } from '../../graphics/illustrations';
import { hasSprite, type Sprite, spriteOf } from '../../graphics/sprites';
import type { Theme } from './scene';

export function monsterSprite(kind: string): Sprite {
  return spriteOf(hasSprite('bosses', kind) ? 'bosses' : 'monsters', kind);
}

export function memberSprite(theme: Theme, who: Identity): Sprite {
  return spriteOf('heroes', theme.artOf(who));
}

export function partySprites(theme: Theme, { party }: DungeonState): Sprite[] {
  return party.members.map(({ who }) => memberSprite(theme, who));
}

export function partyIllustration(theme: Theme, state: DungeonState): Illustration {
  return rowIllustration(theme.placeOf(state), partySprites(theme, state));
}
