import type { Foe } from '../../campaign/bodies';
import type { CampaignEvent } from '../../campaign/events';
import { fight } from '../../campaign/fight';
import type { CampaignFrame } from '../../campaign/frame';
import { victimOf } from '../../campaign/intents';
import type { CampaignChange, CampaignState } from '../../campaign/state';
import { LoadedDice } from '../../core/dice';
import { Change } from '../../dungeon/change';
import { endRound } from '../../dungeon/combat';
import { type Message, say } from '../words';
import { describeIntent, strikes } from './intents';
import { statusTag } from './statuses';

/** The monsters' turn, and what the relics do as the next round starts. */
export function foreseeRound(state: CampaignState): readonly CampaignEvent[] {
  const change: CampaignChange = new Change(state, new LoadedDice('highest'));
  if (state.fight?.monsters.size) endRound(fight, change);
  return change.events;
}

/** An intent for the screen, with all that it will do. `coming` is the monsters' turn as it is foreseen. */
export function describePlan(
  frame: CampaignFrame,
  monster: Foe,
  coming: readonly CampaignEvent[],
): Message | undefined {
  const { intent, who } = monster;
  if (!intent) return undefined;
  const first = coming.find(
    (event) => ['move', 'stunned', 'fell'].includes(event.type) && 'who' in event && event.who.is(who),
  );
  if (first?.type === 'fell') return say(`${intent.name}: dies first`, 'good');
  if (first?.type !== 'move') return say(`${intent.name}: ${first ? 'stunned' : 'too late'}`, 'good');
  const isUnhealed = coming.some((event) => event.type === 'unhealed' && event.who.is(who));
  const onItself = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage' && effect.drain) return isUnhealed ? [] : 'heals as much';
    return effect.do === 'status' && effect.onSelf && strikes(intent)
      ? `gains ${statusTag(effect.status, effect.amount)}`
      : [];
  });
  const own = frame.threats.filter(({ attacker }) => attacker === who.name);
  const harms = own.some(({ damage, outcome }) => damage > 0 || outcome !== 'hurt');
  // A move whose victim is dead by then falls on another.
  const victim = victimOf(intent, frame.state.party.members)?.name;
  const [struck, ...heirs] = victim ? new Set(own.map(({ target }) => target)) : [];
  const dies = coming.some((event) => event.type === 'fell' && event.who.is(who));
  const isInVain = isUnhealed && intent.effects.some((effect) => effect.do === 'heal');
  const remarks = [
    ...heirs.map((heir) => `then ${heir}`),
    ...onItself,
    ...(isInVain ? ['but poison stops it'] : []),
    ...(dies ? ['then dies'] : []),
  ];
  return say([describeIntent(frame, monster, struck), ...remarks].join(', '), harms ? 'bad' : 'gold');
}
