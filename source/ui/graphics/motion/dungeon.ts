import type { CampaignEvent } from '../../../campaign/model/events';
import { remember } from '../../../core/lists';
import type { Combatant, Identity } from '../../../dungeon/combatant';
import type { DungeonEvent } from '../../../dungeon/events';
import type { Point } from '../../../dungeon/level';
import { abilityName } from '../../../text/arena/species';
import { statusName } from '../../../text/campaign/effects';
import { COLOURS } from '../colour';
import { type Cue, together } from './animation';
import {
  appear,
  entrance,
  fall,
  flash,
  floatingText,
  glareCue,
  healed,
  healthChange,
  hurt,
  LONGEST_MS,
  lunge,
  onImpact,
  paintCue,
  poseCue,
  revivalCue,
  shot,
} from './cues';

/** Events that are shown at once: one move with all its blows, or one round of poison. */
interface Beat {
  readonly by: Identity | undefined;
  readonly events: CampaignEvent[];
}

/** Events that follow from the beat before them, and are shown with it. */
const AFTERMATH: readonly CampaignEvent['type'][] = [
  'fell',
  'deathsDoor',
  'revived',
  'petrified',
  'averted',
  'cured',
  'summoned',
  'unhealed',
];
const REMARK_MS = 240;

export function figureId({ side, id }: Identity): string {
  return `${side} ${id}`;
}

/** `cast` is everyone as they were before. Where a miss can only be a dodge, it is shown as that. */
export function fightCues(
  events: readonly CampaignEvent[],
  cast: readonly Combatant[],
  missIsDodge: boolean,
): Cue[] {
  const health = new Map(cast.map((body) => [figureId(body.who), body.health]));
  let eventsShown = 0;
  return beatsOf(events).flatMap((beat) => {
    eventsShown += beat.events.length;
    const shown = [
      together(...actionCues(beat), onImpact(...impactCues(beat, health, missIsDodge))),
      ...fallAndRiseCues(beat, health),
    ];
    const isSeen = beat.events.some((event) => 'who' in event || event.type === 'fight');
    return isSeen ? shown.map((cue) => ({ ...cue, eventsShown })) : [];
  });
}

function beatsOf(events: readonly CampaignEvent[]): Beat[] {
  const beats: Beat[] = [];
  for (const event of events) {
    const last = beats.at(-1);
    const by = event.type === 'move' ? event.who : 'by' in event ? event.by : undefined;
    const isSameAction = by
      ? event.type !== 'move' && last?.by?.is(by)
      : event.type === 'suffered' && last?.events[0]?.type === event.type;
    if (last && (isSameAction || AFTERMATH.includes(event.type))) last.events.push(event);
    else beats.push({ by, events: [event] });
  }
  return beats;
}

/** What the acting figure is seen to do. */
function actionCues({ by, events }: Beat): Cue[] {
  const arrivals = events.flatMap((event) => (event.type === 'fight' ? event.monsters : []));
  if (!by) return arrivals.map(({ who }) => entrance(figureId(who)));
  const actor = figureId(by);
  const attacks = events.flatMap((event): Cue[] => {
    if (event.type === 'petrified') return [glareCue(actor, figureId(event.who))];
    if (event.type !== 'attack') return [];
    const target = figureId(event.who);
    if (event.ranged) return [shot(actor, target, by.side === 'party' ? COLOURS.gold : COLOURS.harm)];
    return [lunge(actor, target), ...(event.hit ? [onImpact(slash(target))] : [])];
  });
  const acting = poseCue(actor, LONGEST_MS, () => ({ isActing: true }));
  return [acting, ...(attacks.length > 0 ? attacks : [poseCue(actor, REMARK_MS, () => ({ lift: 2 }))])];
}

/** Each target shows one thing: what became of its health, or else a word. */
function impactCues({ events }: Beat, health: Map<string, number>, missIsDodge: boolean): Cue[] {
  const impacts = new Map<string, { damage: number; healing: number; left?: number; word?: string }>();
  for (const event of events) {
    if (!('who' in event) || event.type === 'summoned' || event.type === 'revived') continue;
    const impact = remember(impacts, figureId(event.who), () => ({ damage: 0, healing: 0 }));
    if ('health' in event) impact.left = event.health;
    if (event.type === 'deathsDoor') impact.left = 0;
    if ('damage' in event) impact.damage += event.damage;
    if (event.type === 'heal') impact.healing += event.amount;
    impact.word = event.type === 'deathsDoor' ? wordFor(event) : (impact.word ?? wordFor(event));
  }
  const isPoison = events[0]?.type === 'suffered' && events[0].status === 'poison';
  return [...impacts].flatMap(([id, { damage, healing, left, word }]) => {
    const bar = left === undefined ? [] : [healthChange(id, health.get(id) ?? left, left)];
    if (left !== undefined) health.set(id, left);
    if (damage > 0) {
      const text = word === WORDS.deathsDoor ? `-${damage} ${word}` : `-${damage}`;
      return [hurt(id, damage, isPoison ? COLOURS.b : undefined), remark(id, text), ...bar];
    }
    if (healing > 0) return [healed(id, healing), remark(id, `+${healing}`), ...bar];
    if (!word) return bar;
    if (word !== 'miss' || !missIsDodge)
      return [floatingText(id, word, COLOURS.steel), remark(id, word), ...bar];
    const sidestep = poseCue(id, REMARK_MS, () => ({ advance: -3, lift: 1 }));
    return [sidestep, floatingText(id, 'dodge', COLOURS.steel), remark(id, 'dodge'), ...bar];
  });
}

function wordFor(event: CampaignEvent): string | undefined {
  if (event.type === 'attack') return event.hit ? 'blocked' : 'miss';
  if (event.type === 'status') return statusName(event.status);
  return WORDS[event.type];
}

const WORDS: Partial<Record<CampaignEvent['type'], string>> = {
  averted: 'blocked',
  deathsDoor: "death's door",
  petrified: 'stone',
  stunned: 'stunned',
  cured: 'cured',
};

/** The figures that fall do so together, and then those that rise. */
function fallAndRiseCues({ events }: Beat, health: Map<string, number>): Cue[] {
  const [falls, rises]: [Cue[], Cue[]] = [[], []];
  for (const event of events) {
    if (event.type === 'fight')
      for (const { who, health: full } of event.monsters) health.set(figureId(who), full);
    if (event.type !== 'fell' && event.type !== 'revived' && event.type !== 'summoned') continue;
    const id = figureId(event.who);
    if (event.type !== 'summoned') falls.push(fall(id));
    if (!('health' in event)) continue;
    health.set(id, event.health);
    rises.push(
      event.type === 'revived'
        ? together(
            revivalCue(id, abilityName({ id: event.who.kind }, 'revive')),
            healthChange(id, 0, event.health),
          )
        : appear(id, COLOURS.b),
    );
  }
  return [falls, rises].filter((cues) => cues.length > 0).map((cues) => together(...cues));
}

function remark(id: string, text: string): Cue {
  return poseCue(id, REMARK_MS, () => ({ remark: text }));
}

function slash(id: string): Cue {
  return paintCue(id, REMARK_MS / 2, (canvas, { x, top, height, scale }) => {
    for (let step = -5; step <= 5; step++)
      canvas.fill(COLOURS.harm, x - step * scale, top + height / 2 + step * scale, scale);
  });
}

/** The names in cues of the party's tile, and of the map as a whole. */
export const PARTY = 'party';
export const MAP = 'map';

const STEP_MS = 45;

export function pathOf(events: readonly DungeonEvent[]): Point[] {
  return events.flatMap((event) => (event.type === 'moved' ? event.path : []));
}

/** A single step needs no showing. The log tells of a walk once it is over. */
export function walkCues(events: readonly DungeonEvent[]): Cue[] {
  const steps = pathOf(events).length - 1;
  if (steps < 1) return [];
  const walk = poseCue(PARTY, Math.min(LONGEST_MS, steps * STEP_MS), (progress) => ({
    stepsLeft: steps - Math.floor(progress * steps),
  }));
  return [{ ...walk, eventsShown: 0 }];
}

/** What the party finds where it stops. */
export function discoveryCues(events: readonly DungeonEvent[]): Cue[] {
  return events.flatMap((event): Cue[] => {
    if (event.type === 'treasure') return [remark(PARTY, `+${event.amount}`)];
    if (event.type !== 'trap') return [];
    const wounds = event.wounds.flatMap(({ who, damage, health }) =>
      damage > 0 ? [flash(figureId(who)), healthChange(figureId(who), health + damage, health)] : [],
    );
    return [together(flash(PARTY, COLOURS.harm), remark(PARTY, '!'), ...wounds)];
  });
}

/** A new floor opens out of the dark, from where the party stands. */
export function arrivalCue(): Cue {
  return poseCue(MAP, LONGEST_MS, (progress) => ({ dissolve: 0.9 * (1 - progress) }));
}
