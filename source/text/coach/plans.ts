// Why master would take this offer or go this way, from what its trials showed.

import type { Candidate, Plan } from '../../analysis/bots/planner';
import type { TrialResult } from '../../analysis/bots/trials';
import { isInvestment } from '../../analysis/bots/worth';
import { type DoubtfulChoice, isCampaign } from '../../analysis/coach/choices';
import { bossLair, lairAt, mapEventAt, type Place, placesOf } from '../../campaign/map/places';
import { type CampaignState, isSealed } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { at, best, countEach } from '../../core/lists';
import { type Action, formatAction, indexOf } from '../../dungeon/actions';
import { fullHealthOf, healthOf } from '../../dungeon/combatant';
import { countTiles, findTiles, knownTiles, TILE } from '../../dungeon/level';
import { currentLevel, type DungeonState } from '../../dungeon/state';
import { namesAt } from '../campaign/choices';
import { describeGoods } from '../campaign/goods';
import { roomName } from '../campaign/tiles';
import { capitalised, counted, listed, possessive } from '../words';
import type { Review } from './reports';

/** A few trials are rough, so those within this share, or this much health, are called level. */
const LEVEL = { share: 0.15, health: 3 };

export function explainPlan(state: DungeonState, plan: Plan): string {
  if (!isCampaign(state)) return explainClassicWalk(state);
  if (state.phase === 'muster') return explainMuster(state, plan);
  if (state.phase !== 'explore') return explainOffer(state, plan);
  if (plan.action.verb === 'go') return explainRoute(state, plan);
  const isTreasureSeen = findTiles(knownTiles(currentLevel(state)), TILE.treasure).length > 0;
  const unseen =
    bossLair(state) || !isSealed(state)
      ? 'Part of this floor is still unseen'
      : 'The boss has not been found yet';
  return `${isTreasureSeen ? 'There is treasure in sight' : unseen}, and exploring starts no fight, so look round before you choose one.`;
}

/** A choice outside a fight, in a few words. */
export function nameOfAction(state: DungeonState, action: Action): string {
  const verb = capitalised(action.verb);
  if (!isCampaign(state) || action.target === undefined) return verb;
  return `${action.verb === 'go' ? 'Go to' : verb} ${choiceName(state, action)}`;
}

export function describeDoubt(doubt: DoubtfulChoice): NonNullable<Review['choice']> {
  const { move, guess, played, trials } = doubt;
  const level = guess.depth + 1;
  const common = { move, level, played: [formatAction(played)] };
  if (doubt.kind === 'pick') {
    const { better, healthLost } = doubt;
    const why = `On floor ${level} you took ${choiceName(guess, played)} over ${choiceName(guess, better)}. In ${trials} trial fights, the party lost ${healthLost.played} health a fight with your choice and ${healthLost.better} with the other.`;
    return { ...common, better: [formatAction(better)], why };
  }
  const { lair, instead } = doubt;
  const odds = `The coach lost all ${trials} of its own tries at ${listed(namesAt(guess, lair))} with your party as it stood, at ${healthIn(guess)}`;
  if (!instead)
    return { ...common, better: [], why: `${odds}, so that fight was as good as lost before it began.` };
  const first =
    instead.action.verb === 'go' ? `gone to ${choiceName(guess, instead.action)}` : 'looked round';
  return { ...common, better: [formatAction(instead.action)], why: `${odds}. It would have ${first} first.` };
}

function explainClassicWalk(state: DungeonState): string {
  const { tiles } = currentLevel(state);
  const [fights, treasure] = [findTiles(tiles, TILE.monster).length, findTiles(tiles, TILE.treasure).length];
  if (fights + treasure === 0)
    return `This level is clear, and the other still has ${counted(countTiles(state.levels, TILE.monster), 'fight')} and ${countTiles(state.levels, TILE.treasure)} treasure.`;
  return `This level still has ${counted(fights, 'fight')} and ${treasure} treasure, and all must be cleared, so take the nearest and go round the traps.`;
}

function explainMuster(state: CampaignState, { candidates = [] }: Plan): string {
  const [first, second] = candidates;
  if (!first)
    return `${listed(state.party.members.map(({ name }) => name))} make a full party, with ${healthOf(state.party)} health, so you can set out.`;
  return `In trial fights ${choiceName(state, first.action)} did best with this party, which lost ${trialFigures(state, first, second)}.`;
}

function explainOffer(state: CampaignState, { action, candidates = [], bossTrial }: Plan): string {
  const { treasure } = state.party;
  const [first, ...others] = candidates.filter((each) => each.action.verb === 'take');
  if (!first)
    return state.phase === 'shop'
      ? `Your ${treasure} treasure buys nothing here that the party can use.`
      : `The party has not got what any of these ${counted(state.offers.length, 'choice')} needs.`;
  const { id, price } = at(state.offers, indexOf(first.action));
  const [name, effect] = [choiceName(state, first.action), asClause(describeGoods(state, id))];
  const offer = `${name} (${effect}${price > 0 ? `, for ${price} of your ${treasure} treasure` : ''})`;
  const goods = goodsOf(state.content, id);
  const isAboutHealth =
    state.phase === 'camp' ||
    ('outcomes' in goods && goods.outcomes.some(({ does }) => does === 'heal' || does === 'hurt'));
  const context = isAboutHealth && bossTrial ? `: ${describeOutlook(state, bossTrial)}` : '';
  if (action.verb !== 'take') return `Even the best here, ${offer}, is not worth what it costs${context}.`;
  const rivals = others.filter(({ trialHealth }) => trialHealth !== undefined);
  if (first.trialHealth === undefined || rivals.length === 0) {
    const second = others[0] ? choiceName(state, others[0].action) : price > 0 ? 'the treasure' : 'leaving';
    return `${offer} does more for the party than ${second}${context}.`;
  }
  const rival = best(rivals, ({ trialHealth = 0 }) => -trialHealth);
  const lead = Math.round(rival.trialHealth ?? 0) - Math.round(first.trialHealth);
  const figures = trialFigures(state, first, rival);
  const isLevel = Math.abs(lead) <= Math.max(LEVEL.health, LEVEL.share * first.trialHealth);
  if (lead > 0 && !isLevel) return `${name} did best in trial fights, where the party lost ${figures}.`;
  const merit = isInvestment(state, { id, price })
    ? 'pays off outside fights'
    : 'promises much by its numbers';
  return `${offer} ${merit}, ${isLevel ? 'and came out about level' : 'enough to make up for doing worse'} in trial fights, where the party lost ${figures}.`;
}

/** Sentences as one clause. */
function asClause(sentences: string): string {
  return sentences
    .replace(/\.$/, '')
    .replaceAll('. ', '; ')
    .replace(/(^|; |: )[A-Z]/g, (start) => start.toLowerCase());
}

function trialFigures(state: CampaignState, first: Candidate, rival: Candidate | undefined): string {
  const figure = ({ trialHealth = 0 }: Candidate): number => Math.round(trialHealth);
  return `${figure(first)} health a fight${rival ? `, against ${figure(rival)} with ${choiceName(state, rival.action)}` : ''}`;
}

function explainRoute(state: CampaignState, { route = [], avoided = [], bossTrial }: Plan): string {
  const [stop, ...later] = route;
  const outlook = bossTrial ? describeOutlook(state, bossTrial) : '';
  const easiest = avoided[0]?.trial;
  if (!stop) {
    const onward = isSealed(state) ? `face the boss: ${outlook}` : `take the stairs with ${healthIn(state)}`;
    return easiest
      ? `Even the easiest fight left ${describeTrial(easiest)}, too much for what it gives, so ${onward}.`
      : `Nothing else that is open is of use now, so ${onward}.`;
  }
  const { place, trial, prize, treasure } = stop;
  const name = capitalised(placeName(state, place));
  const kinds = [...countEach(later.map((each) => roomName(each.place.tile)))];
  const then =
    kinds.length > 0
      ? `; after it, plan on ${listed(kinds.map(([kind, count]) => counted(count, kind)))}`
      : '';
  if (trial) {
    const gain = listed([...(prize ? [`a ${prize}`] : []), `${treasure} treasure`]);
    return `${name} gives ${gain}, and ${describeTrial(trial)}, which is worth it at ${healthIn(state)}${then}.`;
  }
  if (place.tile === TILE.camp) return `Now is the time for the camp: ${outlook}${then}.`;
  if (place.tile === TILE.shop) {
    const wares = state.stock ? 'still has something worth' : 'may have something for';
    return `The shop ${wares} your ${state.party.treasure} treasure, and no more fights are planned before ${isSealed(state) ? 'the boss' : 'the stairs'}${then}.`;
  }
  const instead = easiest ? `, whereas the easiest fight left ${describeTrial(easiest)}` : '';
  return `${name} offers a bargain that you may turn down${instead}${then}.`;
}

function describeOutlook(state: CampaignState, bossTrial: TrialResult): string {
  const boss = isSealed(state) ? 'the boss' : 'a boss of the next floor';
  return `the party has ${healthIn(state)}, and ${boss} ${describeTrial(bossTrial)}`;
}

function describeTrial({ health, fallen }: TrialResult): string {
  return `cost ${Math.max(0, health)} health${fallen > 0 ? ` and ${counted(fallen, 'member')}` : ''} in a quick trial`;
}

function healthIn({ party }: CampaignState): string {
  return `${healthOf(party)} of ${fullHealthOf(party)} health`;
}

function choiceName(state: CampaignState, action: Action): string {
  if (action.verb === 'leave') return 'nothing';
  if (action.verb === 'go') return placeName(state, at(placesOf(state), indexOf(action)));
  if (action.verb !== 'take') return at(state.content.classes, indexOf(action)).hero;
  const goods = goodsOf(state.content, at(state.offers, indexOf(action)).id);
  return 'pupil' in goods ? `${possessive(goods.pupil.hero)} ${goods.name}` : goods.name;
}

function placeName(state: CampaignState, place: Place): string {
  const lair = lairAt(state, place);
  if (lair)
    return `the ${roomName(place.tile)}${place.tile === TILE.monster ? '' : ' fight'} with ${listed(namesAt(state, lair))}`;
  return mapEventAt(state, place)?.name ?? `the ${roomName(place.tile)}`;
}
