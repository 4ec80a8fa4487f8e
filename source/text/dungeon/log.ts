import type { DungeonEvent } from '../../dungeon/events';
import { countEach } from '../../core/lists';
import type { Frame } from '../../dungeon/frame';
import { statusTag } from './effects';
import { goalOf } from './explain';
import { listed, type Message, type Tone } from '../words';
import { tileName } from './tiles';

type EventOf<Type extends DungeonEvent['type']> = DungeonEvent & { readonly type: Type };
type Tellers = { readonly [Type in DungeonEvent['type']]: (event: EventOf<Type>) => Message | undefined };

const say = (text: string, tone?: Tone): Message => ({ text, tone });

const TELLERS: Tellers = {
  started: () => undefined,
  moved: () => undefined,
  status: () => undefined,
  move: ({ name, move }) => say(`${name} uses ${move}`),
  sighted: ({ tiles }) => say(`You see: ${listed([...countEach(tiles).keys()].map(tileName))}.`),
  treasure: ({ amount, inTrap }) =>
    say(
      inTrap
        ? `The trap fails to spring. It held ${amount || 'no'} treasure.`
        : `You find ${amount} treasure.`,
      'gold',
    ),
  trap: ({ wounds }) =>
    say(`A trap! ${wounds.map(({ name, damage }) => `${name} ${-damage}`).join(', ')}.`, 'bad'),
  stairs: () => say('You take the stairs.', 'strong'),
  sealed: () => say('The stairs are sealed while the boss lives.'),
  fight: ({ monsters }) => say(`A fight: ${listed(monsters)}!`, 'strong'),
  attack({ side, attacker, target, hit, damage, blocked }) {
    if (!hit) return say(`${attacker} misses ${target}.`, 'quiet');
    return say(
      `${attacker} hits ${target} for ${damage}${blocked ? ` (${blocked} blocked)` : ''}.`,
      side === 'party' ? undefined : 'bad',
    );
  },
  heal: ({ healer, target, amount }) =>
    amount === 0
      ? say(`${healer} finds ${target} unhurt.`, 'quiet')
      : say(`${healer} heals ${healer === target ? '' : `${target} for `}${amount}.`),
  suffered: ({ name, status, damage }) => say(`${name} loses ${damage} to ${status}.`),
  fell: ({ side, name }) =>
    side === 'party' ? say(`${name} has fallen!`, 'bad') : say(`${name} is slain.`, 'good'),
  doorstep: ({ name }) => say(`${name} is at death's door!`, 'bad'),
  averted: ({ name }) => say(`${name} hides behind block.`),
  petrified: ({ name }) => say(`${name} turns to stone!`, 'bad'),
  stunned: ({ name }) => say(`${name} is stunned, and loses the turn.`),
  cured: ({ name }) => say(`${name} is cured.`),
  unhealed: ({ name }) => say(`Poison keeps ${name} from healing.`, 'quiet'),
  summoned: ({ name }) => say(`${name} joins the fight.`),
  revived: ({ name, health }) => say(`${name} falls, and is up again with ${health}. Hogwarts!`, 'gold'),
  restless: () => say('The monsters are restless: from now on they strike twice, ever harder.', 'bad'),
  handback: ({ name }) => say(`Auto stops: ${name} is in a bad way.`, 'gold'),
  fled: () => say('You get away.', 'gold'),
  cornered: () => say('You fail to get away.', 'bad'),
  undone: () => say('You take that back.', 'quiet'),
  victory: ({ reward }) => say(`The fight is won: +${reward} treasure.`, 'gold'),
  stronger: () => say('The party catches its breath, and grows stronger.', 'good'),
  took: ({ name, price }) => say(price > 0 ? `${name}: you pay ${price}.` : `You choose ${name}.`, 'gold'),
  raised: ({ name }) => say(`${name} is back among the living.`, 'good'),
  joined: ({ name }) => say(`${name} joins the party.`, 'quiet'),
  left: ({ name }) => say(`${name} stays behind.`, 'quiet'),
  won: () => say('Victory! The dungeon is yours.', 'good'),
  lost: ({ killer }) => say(`Defeat. The last of the party fell to ${killer ?? 'a trap'}.`, 'bad'),
};

/** These finish the line of the blow that caused them. */
const SEQUELS: readonly DungeonEvent['type'][] = [
  'fell',
  'doorstep',
  'averted',
  'petrified',
  'cured',
  'summoned',
];

function tell(event: DungeonEvent): Message | undefined {
  return (TELLERS[event.type] as (event: DungeonEvent) => Message | undefined)(event);
}

type Clause = readonly [target: string, effect: string];

/** A few words for what a move did to one target, or undefined if the event is not the mover's doing. */
function clauseOf(event: DungeonEvent, mover: string): Clause | undefined {
  if (event.type === 'attack' && event.attacker === mover) {
    if (!event.hit) return [event.target, 'is missed'];
    return [event.target, event.damage > 0 ? `-${event.damage}` : 'blocks'];
  }
  if (event.type === 'heal' && event.healer === mover) return [event.target, `+${event.amount}`];
  return event.type === 'status' && event.source === mover
    ? [event.name, statusTag(event.status, event.amount)]
    : undefined;
}

/** "Rat -3, exposed 1", or for the same effect on many, "block 4 each". */
function joinClauses(clauses: readonly Clause[]): string {
  const effects = new Set(clauses.map(([, effect]) => effect));
  const targets = new Set(clauses.map(([target]) => target));
  if (
    effects.size === 1 &&
    targets.size > 2 &&
    targets.size === clauses.length &&
    /\d/.test([...effects].join())
  )
    return `${[...effects].join()} each`;
  return clauses
    .map(([target, effect], index) => (target === clauses[index - 1]?.[0] ? effect : `${target} ${effect}`))
    .join(', ');
}

interface Line {
  readonly opening: Message;
  readonly mover?: string;
  readonly clauses: Clause[];
  readonly sequels: Message[];
}

/** What one action caused, a line for each blow or move. */
export function describeEvents(events: readonly DungeonEvent[]): Message[] {
  const lines: Line[] = [];
  for (const event of events) {
    const line = lines.at(-1);
    const clause = line?.mover === undefined ? undefined : clauseOf(event, line.mover);
    const message = tell(event);
    if (clause) line?.clauses.push(clause);
    else if (message && line && SEQUELS.includes(event.type)) line.sequels.push(message);
    else if (message)
      lines.push({
        opening: message,
        mover: event.type === 'move' ? event.name : undefined,
        clauses: [],
        sequels: [],
      });
  }
  return lines.map(({ opening, mover, clauses, sequels }) => {
    const start =
      mover === undefined
        ? opening.text
        : `${opening.text}${clauses.length > 0 ? ': ' : ''}${joinClauses(clauses)}.`;
    return say([start, ...sequels.map(({ text }) => text)].join(' '), sequels.at(-1)?.tone ?? opening.tone);
  });
}

/** A game's whole log, which opens with its goal, and how long it was after each action. */
export function logOf(
  moments: readonly { readonly frame: Frame; readonly events: readonly DungeonEvent[] }[],
): { messages: Message[]; lengths: number[] } {
  const messages = moments.slice(0, 1).map(({ frame }) => say(goalOf(frame.state)));
  return { messages, lengths: moments.map(({ events }) => messages.push(...describeEvents(events))) };
}
