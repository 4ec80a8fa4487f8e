import { at } from '../core/lists';
import { type Action, indexOf, numbered } from '../dungeon/actions';
import { Identity } from '../dungeon/combatant';
import { arrive } from './map/exploring';
import { ALL_READY, Hero } from './model/bodies';
import { type Content, lookUp } from './model/content';
import { partySizeOf } from './model/features';
import { suitsParty } from './model/skills';
import { type CampaignChange, type CampaignPhase, type CampaignState, memberOfClass } from './model/state';
import { HeldStatuses } from './model/statuses';
import { offerReward } from './rewards/goods';

/** Both `recruit` and `dismiss` count through the table of classes. Members act in the order they joined. */
export const muster: CampaignPhase = {
  actions(state) {
    const { classes } = state.content;
    const isIn = (action: Action): boolean =>
      memberOfClass(state, at(classes, indexOf(action)).id) !== undefined;
    const joining = isMustered(state)
      ? [{ verb: 'begin' }]
      : numbered('recruit', classes).filter((action) => !isIn(action));
    return [...joining, ...numbered('dismiss', classes).filter(isIn)];
  },
  apply(change, action) {
    if (action.verb === 'begin') return begin(change);
    const { content } = change.current;
    const { id } = at(content.classes, indexOf(action));
    const leaver = memberOfClass(change.current, id);
    const member = leaver ?? enlist(content, id);
    change.party = leaver ? change.party.without(member.who) : change.party.joinedBy(member);
    change.emit({ type: leaver ? 'left' : 'joined', who: member.who });
  },
};

export function isMustered({ party, content }: CampaignState): boolean {
  return party.size >= partySizeOf(content);
}

export function enlist({ classes }: Content, classId: string): Hero {
  const heroClass = lookUp(classes, classId);
  const { hero, health, power } = heroClass;
  const who = new Identity('party', classes.indexOf(heroClass), classId, hero);
  return new Hero({
    who,
    health,
    maxHealth: health,
    power,
    statuses: HeldStatuses.NONE,
    cooldowns: ALL_READY,
  });
}

function begin(change: CampaignChange): void {
  const { current } = change;
  change.set({ pool: current.pool.filter((id) => suitsParty(current, lookUp(current.content.relics, id))) });
  arrive(change, 0);
  if (current.content.startingRelic) offerReward(change);
}
