import type { Identity } from '../../dungeon/combatant';
import type { Arrival, DungeonEvent, Wound } from '../../dungeon/events';
import type { Outcome } from './content';
import type { Status } from './statuses';

/** Things that happen to one combatant and need no number. */
export const COMBATANT_EVENTS = [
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
export const PARTY_EVENTS = ['undone', 'sealed', 'restless', 'lastStand', 'stronger', 'dark'] as const;

/** What wounds without a blow. Strain is the health that a member pays for a skill. */
export type WoundCause = Status | 'strain';

export type OwnEvent =
  | { readonly type: (typeof PARTY_EVENTS)[number] }
  | { readonly type: (typeof COMBATANT_EVENTS)[number]; readonly who: Identity }
  | ({ readonly type: 'summoned' | 'revived' } & Arrival)
  | ({ readonly type: 'suffered'; readonly status: WoundCause } & Wound)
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
