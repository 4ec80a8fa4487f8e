import { planFloor } from '../../campaign/map/floor-plan';
import type { Content } from '../../campaign/model/content';
import type { Side } from '../../dungeon/combatant';
import {
  dungeonFromVersion1,
  type Fields,
  identityOf,
  type OldBody,
  type OldSides,
  upgradeSides,
} from '../dungeon/version-1';
import content from './version-1-content.json' with { type: 'json' };

// Version 1 had one campaign, and stored neither its content nor its lairs. The file beside this one is that
// content as it was then. It must never change, whatever becomes of Descent.

interface OldState extends OldSides {
  readonly seed: string;
  readonly depth: number;
  readonly campaign: Fields;
  readonly rewind: OldSides | null;
}

let planned: { readonly seed: string; readonly depth: number; readonly lairs: unknown } | undefined;

function lairsOf({ seed, depth }: OldState): unknown {
  if (planned?.seed !== seed || planned.depth !== depth)
    planned = { seed, depth, lairs: planFloor(content as unknown as Content, seed, depth).lairs };
  return planned.lairs;
}

function upgradeBody(side: Side, { statuses = {}, cooldowns = {}, beat, intent }: OldBody): Fields {
  if (side === 'party') return { statuses, cooldowns };
  const announced = intent as { readonly target: string | null } | undefined;
  const target = announced?.target && identityOf('party', announced.target);
  return { statuses, movesMade: beat, intent: announced && { ...announced, target } };
}

export const campaignFromVersion1 = dungeonFromVersion1((frame) => {
  const old = frame.state as OldState;
  const rewind = old.rewind && upgradeSides(old.rewind, upgradeBody);
  return {
    ...frame,
    state: { ...upgradeSides(old, upgradeBody), ...old.campaign, content, lairs: lairsOf(old), rewind },
    threats: (frame.threats as Fields[]).map((threat) =>
      threat.outcome === 'doorstep' ? { ...threat, outcome: 'deathsDoor' } : threat,
    ),
  };
});
