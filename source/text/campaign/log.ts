import { NOBODY } from '../../campaign/model/bodies';
import type { CampaignEvent } from '../../campaign/model/events';
import type { Identity } from '../../dungeon/combatant';
import { type ByType, byType, COMMON_SENTENCES, joinSequels, type LogEntry } from '../dungeon/log';
import { listed, type Message, say } from '../words';
import { focusTag, statusTag } from './effects';
import { describeOutcome } from './goods';
import { tileName } from './tiles';

const SENTENCES: ByType<CampaignEvent, Message | undefined> = {
  ...COMMON_SENTENCES,
  status: () => undefined,
  focus: ({ by, amount }) =>
    by.id === NOBODY ? say(`${by.name}: ${focusTag(amount)}.`, 'quiet') : undefined,
  stripped: ({ who }) => say(`${who.name} is laid bare.`),
  dark: () => say('That place is shut: it takes a torch, and a boss still alive.', 'quiet'),
  scene: ({ name }) => say(`${name}.`, 'strong'),
  gamble: ({ outcome, happened }) =>
    say(`${describeOutcome(outcome)} ${happened ? 'It happens.' : 'It does not happen.'}`, 'gold'),
  found: ({ name }) => say(`You find a relic: ${name}.`, 'gold'),
  forfeited: ({ name }) => say(`You give up a relic: ${name}.`, 'bad'),
  move: ({ who, move }) => say(`${who.name} uses ${move}`),
  sighted: ({ tiles }) => say(`You see: ${listed([...new Set(tiles)].map(tileName))}.`),
  sealed: () => say('The stairs are sealed while the boss lives.'),
  suffered({ who, status, damage }) {
    const loss = `${damage} to ${status === 'volatile' ? 'the blast' : status}.`;
    return { text: `${who.name} loses ${loss}`, plural: ['', who.name, ` each lose ${loss}`] };
  },
  deathsDoor: ({ who }) => say(`${who.name} is at death's door!`, 'bad'),
  averted: ({ who }) => say(`${who.name} hides behind block.`),
  petrified: ({ who }) => say(`${who.name} turns to stone!`, 'bad'),
  stunned: ({ who }) => say(`${who.name} is stunned, and loses the turn.`),
  cured: ({ who }) => say(`${who.name} is cured.`),
  unhealed: ({ who }) => say(`Poison keeps ${who.name} from healing.`, 'quiet'),
  summoned: ({ who }) => say(`${who.name} joins the fight.`),
  revived: ({ who, health }) =>
    say(
      `${who.name} falls, and is up again with ${health}.${who.kind === 'harry-potter' ? ' Hogwarts!' : ''}`,
      'gold',
    ),
  restless: () => say('The monsters are restless: from now on they strike twice, ever harder.', 'bad'),
  lastStand: () => say('The last monster makes its stand: it will strike twice.', 'bad'),
  undone: () => say('You take that back.', 'quiet'),
  stronger: () => say('The party catches its breath, and grows stronger.', 'good'),
  took: ({ name, price }) => say(price > 0 ? `${name}: you pay ${price}.` : `You choose ${name}.`, 'gold'),
  raised: ({ who }) => say(`${who.name} is back among the living.`, 'good'),
  joined: ({ who }) => say(`${who.name} joins the party.`, 'quiet'),
  left: ({ who }) => say(`${who.name} stays behind.`, 'quiet'),
};

const SEQUELS: readonly CampaignEvent['type'][] = [
  'fell',
  'deathsDoor',
  'averted',
  'petrified',
  'cured',
  'stripped',
  'summoned',
];

type Clause = readonly [target: string, effect: string];

/** What one action caused, a line for each blow or move. */
export function describeEvents(events: readonly CampaignEvent[]): Message[] {
  const told: (LogEntry & { readonly clauses?: Clause[] })[] = [];
  let move: { readonly by: Identity; readonly clauses: Clause[] } | undefined;
  for (const event of events) {
    const clause = move && clauseOf(event, move.by);
    const [message, isSequel] = [byType(SENTENCES, event), SEQUELS.includes(event.type)];
    if (clause) move?.clauses.push(clause);
    else if (isSequel) told.push({ message, isSequel });
    else if (message) {
      move = event.type === 'move' ? { by: event.who, clauses: [] } : undefined;
      told.push({ message, isSequel, clauses: move?.clauses });
    }
  }
  return joinSequels(
    told.map(({ message, isSequel, clauses }) => ({
      message: clauses
        ? say(`${message?.text}${clauses.length > 0 ? ': ' : ''}${joinClauses(clauses)}.`)
        : message,
      isSequel,
    })),
  );
}

/** A few words for what a move did to one target, or undefined if the event is not the mover's doing. */
function clauseOf(event: CampaignEvent, mover: Identity): Clause | undefined {
  if (!('by' in event) || !event.by.is(mover)) return undefined;
  if (event.type === 'focus') return ['', focusTag(event.amount)];
  const { name } = event.who;
  if (event.type === 'heal') return [name, `+${event.amount}`];
  if (event.type === 'status') return [name, statusTag(event.status, event.amount)];
  return [name, !event.hit ? 'is missed' : event.damage > 0 ? `-${event.damage}` : 'blocks'];
}

/** "Rat -3, exposed 1", or for the same effect on many, "block 4 each". */
function joinClauses(clauses: readonly Clause[]): string {
  const [effect = '', ...otherEffects] = new Set(clauses.map(([, each]) => each));
  const targets = new Set(clauses.map(([target]) => target)).size;
  if (otherEffects.length === 0 && targets > 2 && targets === clauses.length && /\d/.test(effect))
    return `${effect} each`;
  return clauses
    .map(([target, each], index) =>
      target === clauses[index - 1]?.[0] || !target ? each : `${target} ${each}`,
    )
    .join(', ');
}
