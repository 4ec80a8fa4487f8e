// Why master would take this offer or go this way, from what its trials showed.

import type { Candidate, Plan } from '../../analysis/bots/planner';
import { fullHealthOf, healthOf } from '../../analysis/bots/search';
import type { TrialResult } from '../../analysis/bots/trials';
import { type DoubtfulChoice, isCampaign } from '../../analysis/coach/choices';
import { bossLair, isDark, lairAt, mapEventAt, type Place, placesOf } from '../../campaign/map/places';
import { type CampaignState, isSealed } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { at, best } from '../../core/lists';
import { type Action, formatAction, indexOf } from '../../dungeon/actions';
import { countTiles, findTiles, knownTiles, TILE } from '../../dungeon/level';
import { currentLevel, type DungeonState } from '../../dungeon/state';
import { namesIn } from '../campaign/choices';
import { describeGoods } from '../campaign/goods';
import { tileName } from '../campaign/tiles';
import { capitalised, counted, listed, possessive } from '../words';
import type { Review } from './reports';

export function explainPlan(state: DungeonState, plan: Plan): string {
  if (!isCampaign(state)) return explainClassicWalk(state);
  if (state.phase === 'muster') return explainMuster(state, plan);
  if (state.phase !== 'explore') return explainOffer(state, plan);
  if (plan.action.verb === 'go') return explainRoute(state, plan);
  const goal =
    findTiles(knownTiles(currentLevel(state)), TILE.treasure).length > 0
      ? 'There is treasure in sight'
      : bossLair(state) || !isSealed(state)
        ? 'Part of this floor is still unseen'
        : 'The boss has not been found yet';
  return `${goal}, and exploring starts no fight, so look round before you choose among the ${counted(placesOf(state).length, 'place')} found so far.`.replace(
    / among the [01] .*/,
    ' a fight.',
  );
}

/** A choice outside a fight, in a few words. */
export function nameOfAction(state: DungeonState, action: Action): string {
  const verb = capitalised(action.verb);
  if (!isCampaign(state) || action.target === undefined) return verb;
  if (action.verb === 'go') return `Go to ${placeName(state, at(placesOf(state), indexOf(action)))}`;
  return `${verb} ${choiceName(state, action)}`;
}

export function describeDoubt(doubt: DoubtfulChoice): NonNullable<Review['choice']> {
  const { move, guess, played, trials } = doubt;
  const level = guess.depth + 1;
  const common = { move, level, played: [formatAction(played)] };
  if (doubt.kind === 'pick') {
    const { better, healthLost } = doubt;
    const yours = played.verb === 'take' ? choiceName(guess, played) : 'nothing';
    const why = `On floor ${level} you took ${yours} over ${choiceName(guess, better)}. In ${trials} trial fights, the party lost ${healthLost.played} health a fight with your choice and ${healthLost.better} with the other.`;
    return { ...common, better: [formatAction(better)], why };
  }
  const { lair, instead } = doubt;
  const odds = `The coach lost all ${trials} of its own tries at ${listed(namesIn(guess.content, lair))} with your party as it stood, at ${healthIn(guess)}`;
  if (!instead)
    return { ...common, better: [], why: `${odds}, so that fight was as good as lost before it began.` };
  const first =
    instead.action.verb === 'go'
      ? `gone to ${placeName(guess, at(placesOf(guess), indexOf(instead.action)))}`
      : 'looked round';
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
  const outlook = `the party has ${healthIn(state)}${bossTrial ? ` and ${describeBossTrial(state, bossTrial)}` : ''}`;
  const offers = candidates.filter((each) => each.action.verb === 'take');
  const [first, ...others] = offers;
  if (!first)
    return `Nothing here can be had as things stand, with ${state.party.treasure} treasure and ${counted(state.fallen.length, 'member')} fallen.`;
  const { id, price } = at(state.offers, indexOf(first.action));
  const [name, goods] = [choiceName(state, first.action), goodsOf(state.content, id)];
  const effect = describeGoods(state, id)
    .replace(/\.$/, '')
    .replaceAll('. ', '; ')
    .replace(/(^|; |: )[A-Z]/g, (start) => start.toLowerCase());
  const paid = price > 0 ? `, for ${price} of your ${state.party.treasure} treasure` : '';
  const isAboutHealth =
    'outcomes' in goods &&
    (state.phase === 'camp' || goods.outcomes.some(({ does }) => does === 'heal' || does === 'hurt'));
  const context = isAboutHealth ? `, since ${outlook}` : '';
  if (action.verb !== 'take')
    return `Even the best here, ${name} (${effect}${paid}), is not worth what it costs${context}.`;
  const rivals = others.filter(({ trialHealth }) => trialHealth !== undefined);
  if (first.trialHealth === undefined || rivals.length === 0)
    return `${name} (${effect}${paid}) gives the most here${context}.`;
  const rival = best(rivals, ({ trialHealth = 0 }) => -trialHealth);
  const figures = trialFigures(state, first, rival);
  return Math.round(first.trialHealth) < Math.round(rival.trialHealth ?? 0)
    ? `${name} did best in trial fights, where the party lost ${figures}.`
    : `Trial fights did not favour ${name} (${figures}), but its numbers promise the most over the rest of the run: ${effect}.`;
}

function trialFigures(state: CampaignState, first: Candidate, rival: Candidate | undefined): string {
  const figure = ({ trialHealth = 0 }: Candidate): number => Math.round(trialHealth);
  return `${figure(first)} health a fight${rival ? `, against ${figure(rival)} with ${choiceName(state, rival.action)}` : ''}`;
}

function explainRoute(state: CampaignState, { route = [], avoided = [], bossTrial }: Plan): string {
  const [stop, ...later] = route;
  const health = healthIn(state);
  const boss = bossTrial ? describeBossTrial(state, bossTrial) : '';
  if (!stop) {
    const [easiest] = avoided.filter(({ place }) => !isDark(state, place.tile));
    const rest = easiest?.trial
      ? `Even the easiest fight left ${describeTrial(easiest.trial)}, too much for what it gives`
      : 'Nothing else that is open is of use now';
    return isSealed(state)
      ? `${rest}, so face the boss: the party has ${health}, and ${boss}.`
      : `${rest}, so take the stairs with ${health}.`;
  }
  const { place, trial, prize, treasure } = stop;
  const name = placeName(state, place);
  const then =
    later.length > 0 ? `; then ${listed(later.map((each) => `the ${placeKind(each.place)}`))}` : '';
  if (trial) {
    const gain = listed([...(prize ? [`a ${prize}`] : []), `${treasure} treasure`]);
    return `${capitalised(name)} ${describeTrial(trial)}, which the party can spare at ${health}, and gives ${gain}${then}.`;
  }
  if (place.tile === TILE.shop)
    return `You have ${state.party.treasure} treasure, which is of more use spent in the shop than kept${then}.`;
  if (place.tile === TILE.camp)
    return `The camp is worth its stop now: the party has ${health}, and ${boss}${then}.`;
  const instead = avoided[0]?.trial
    ? `, where the easiest fight left out ${describeTrial(avoided[0].trial)}`
    : '';
  return `${capitalised(name)} offers a bargain that you may turn down, with no fight${instead}${then}.`;
}

function describeBossTrial(state: CampaignState, trial: TrialResult): string {
  return `${bossLair(state) ? 'the boss' : 'a boss of the next floor'} ${describeTrial(trial)}`;
}

function describeTrial({ health, fallen }: TrialResult): string {
  return `cost ${Math.max(0, health)} health${fallen > 0 ? ` and ${counted(fallen, 'member')}` : ''} in a quick trial`;
}

function healthIn({ party }: CampaignState): string {
  return `${healthOf(party)} of ${fullHealthOf(party)} health`;
}

function choiceName(state: CampaignState, action: Action): string {
  if (action.verb === 'leave') return 'nothing';
  if (action.verb !== 'take') return at(state.content.classes, indexOf(action)).hero;
  const goods = goodsOf(state.content, at(state.offers, indexOf(action)).id);
  return 'pupil' in goods ? `${possessive(goods.pupil.hero)} ${goods.name}` : goods.name;
}

function placeKind({ tile }: Place): string {
  return tile === TILE.monster ? 'fight' : tileName(tile);
}

function placeName(state: CampaignState, place: Place): string {
  const lair = lairAt(state, place);
  if (lair) return `the ${placeKind(place)} with ${listed(namesIn(state.content, lair))}`;
  return mapEventAt(state, place)?.name ?? `the ${placeKind(place)}`;
}
