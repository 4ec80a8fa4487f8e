import { countEach } from '../../core/lists';
import type { DungeonEvent } from '../../dungeon/events';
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

/** One event on its own. Some need no words. */
export function tell(event: DungeonEvent): Message | undefined {
  return (TELLERS[event.type] as (event: DungeonEvent) => Message | undefined)(event);
}
