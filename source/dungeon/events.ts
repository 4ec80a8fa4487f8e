import type { Status } from './moves';

export const SIDES = ['party', 'monsters'] as const;
export type Side = (typeof SIDES)[number];

/** Things that happen to one combatant and need no number. */
export const NOTICES = [
  'doorstep',
  'averted',
  'petrified',
  'stunned',
  'cured',
  'unhealed',
  'summoned',
  'handback',
  'joined',
  'left',
  'raised',
] as const;

/** Things that happen to the whole party and need no number. */
export const MILESTONES = [
  'started',
  'fled',
  'cornered',
  'undone',
  'sealed',
  'restless',
  'stronger',
  'won',
] as const;

export interface AttackEvent {
  readonly type: 'attack';
  readonly side: Side;
  readonly attacker: string;
  readonly target: string;
  readonly hit: boolean;
  readonly damage: number;
  readonly blocked?: number;
}

export type DungeonEvent =
  | AttackEvent
  | { readonly type: (typeof MILESTONES)[number] }
  | { readonly type: (typeof NOTICES)[number]; readonly name: string }
  | { readonly type: 'moved'; readonly steps: number }
  | { readonly type: 'sighted'; readonly tiles: readonly string[] }
  | { readonly type: 'treasure'; readonly amount: number; readonly inTrap: boolean }
  | { readonly type: 'trap'; readonly wounds: readonly { readonly name: string; readonly damage: number }[] }
  | { readonly type: 'stairs'; readonly level: number }
  | { readonly type: 'fight'; readonly monsters: readonly string[] }
  | { readonly type: 'move'; readonly name: string; readonly move: string }
  | { readonly type: 'heal'; readonly healer: string; readonly target: string; readonly amount: number }
  | {
      readonly type: 'status';
      readonly source: string;
      readonly name: string;
      readonly status: Status;
      readonly amount: number;
    }
  | { readonly type: 'suffered'; readonly name: string; readonly status: Status; readonly damage: number }
  | { readonly type: 'revived'; readonly name: string; readonly health: number }
  | { readonly type: 'fell'; readonly side: Side; readonly name: string }
  | { readonly type: 'victory'; readonly reward: number }
  | { readonly type: 'took'; readonly name: string; readonly price: number }
  | { readonly type: 'lost'; readonly killer: string | null };
