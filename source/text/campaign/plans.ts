import type { Foe } from '../../campaign/bodies';
import type { CampaignEvent } from '../../campaign/events';
import type { CampaignFrame } from '../../campaign/frame';
import { victimOf } from '../../campaign/intents';
import { type Message, say } from '../words';
import { describeIntent } from './intents';
import { statusTag } from './statuses';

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
  const strikes = intent.effects.some((effect) => effect.do === 'damage' || effect.do === 'glare');
  const onItself = intent.effects.flatMap((effect) => {
    if (effect.do === 'damage' && effect.drain) return 'heals as much';
    return effect.do === 'status' && effect.onSelf && strikes
      ? `itself ${statusTag(effect.status, effect.amount)}`
      : [];
  });
  const own = frame.threats.filter(({ attacker }) => attacker === who.name);
  const harms = own.some(({ damage, outcome }) => damage > 0 || outcome !== 'hurt');
  // A move whose victim is dead by then falls on another.
  const victim = victimOf(intent, frame.state.party.members)?.name;
  const heirs = new Set(own.flatMap(({ target }) => (victim && target !== victim ? `then ${target}` : [])));
  const isInVain =
    coming.some((event) => event.type === 'unhealed' && event.who.is(who)) &&
    intent.effects.some((effect) => effect.do === 'heal');
  const remarks = [...heirs, ...onItself, ...(isInVain ? ['but poison stops it'] : [])];
  return say([describeIntent(frame, monster), ...remarks].join(', '), harms ? 'bad' : 'gold');
}
