import type { Identity } from '../dungeon/combatant';
import type { Arrival, DungeonEvent, Wound } from '../dungeon/events';
import type { Outcome } from './features';
import type { Status } from './statuses';

/** Things that happen to one combatant and need no number. */
export const NOTICES = [
  'deathsDoor',
  'averted',
  'petrified',
  'stunned',
  'cured',
  'stripped',
  'unhealed',
  'joined',
  'left',
  'raised',
] as const;

/** Things that happen to the whole party and need no number. */
export const MILESTONES = ['undone', 'sealed', 'restless', 'lastStand', 'stronger', 'dark'] as const;

/** What wounds without a blow. Strain is the health that a member pays for a skill. */
export type Ailment = Status | 'strain';

export type OwnEvent =
  | { readonly type: (typeof MILESTONES)[number] }
  | { readonly type: (typeof NOTICES)[number]; readonly who: Identity }
  | ({ readonly type: 'summoned' | 'revived' } & Arrival)
  | ({ readonly type: 'suffered'; readonly status: Ailment } & Wound)
  | { readonly type: 'focus'; readonly by: Identity; readonly amount: number }
  | { readonly type: 'gamble'; readonly outcome: Outcome; readonly happened: boolean }
  | { readonly type: 'scene' | 'found' | 'forfeited'; readonly name: string }
  | { readonly type: 'sighted'; readonly tiles: readonly string[] }
  | { readonly type: 'move'; readonly who: Identity; readonly move: string }
  | {
      readonly type: 'status';
      readonly by: Identity;
      readonly who: Identity;
      readonly status: Status;
      readonly amount: number;
    }
  | { readonly type: 'took'; readonly name: string; readonly price: number };

export type CampaignEvent = DungeonEvent | OwnEvent;
