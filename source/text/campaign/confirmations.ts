// The steps that a person is asked about first: those that can't be taken back, and are dear.

import { deathsIn, forecastOf } from '../../campaign/fight/forecast';
import { memberChoices, turnsLeft } from '../../campaign/fight/turns';
import { isDark, needsTorch, placesOf } from '../../campaign/map/places';
import { doorsToBoss, isStop, partyRoom, roomMapOf, roomsOf, waysOn } from '../../campaign/map/route';
import { hasOpenFloors, hasRoutes } from '../../campaign/model/features';
import { adjusted } from '../../campaign/model/relics';
import { type CampaignChange, type CampaignState, isSealed } from '../../campaign/model/state';
import { goodsOf, lackFor } from '../../campaign/rewards/goods';
import { servicesForSale } from '../../campaign/rewards/offers';
import { PHASES } from '../../campaign/rules';
import { LoadedDice } from '../../core/dice';
import { best } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { Change } from '../../dungeon/change';
import { fleeChance } from '../../dungeon/combat';
import type { Identity } from '../../dungeon/combatant';
import { knownTiles, TILE, tileAt } from '../../dungeon/level';
import { currentLevel } from '../../dungeon/state';
import type { Confirmation } from '../narrator';
import { counted, listed } from '../words';
import { describeSkillChoice } from './preview';

export function confirmationOf(state: CampaignState, action: Action): Confirmation | undefined {
  if (state.phase === 'explore') return beforeWalk(state, action);
  if (!state.fight || action.verb === 'auto' || action.verb === 'undo') return undefined;
  return action.verb === 'flee' ? beforeFlight(state) : beforeLastTurn(state, action);
}

function namesOf(members: readonly Identity[]): string {
  return listed(members.map(({ name }) => name));
}

function beforeFlight(state: CampaignState): Confirmation {
  const deaths = deathsIn(forecastOf(state));
  const text = [
    `It works ${fleeChance(state)}% of the time.`,
    `If it fails, you lose ${counted(turnsLeft(state), 'turn')} and the monsters strike at once${deaths.length > 0 ? `, killing ${namesOf(deaths)}` : ''}.`,
    `If it works, the monsters recover${hasOpenFloors(state.content) ? ' and the torch stays spent' : ''}.`,
  ];
  return { title: 'Try to flee?', text: text.join(' '), yes: 'flee', no: 'fight on' };
}

/** Only the acting member's other choices are tried, and only one that is sure to cost fewer lives counts. */
function beforeLastTurn(state: CampaignState, action: Action): Confirmation | undefined {
  if (turnsLeft(state) > 1) return undefined;
  const deathsAfter = (choice: Action): Identity[] => deathsIn(forecastOf(state, choice));
  const deaths = deathsAfter(action);
  if (deaths.length === 0) return undefined;
  const rescue = best(memberChoices(state), (choice) => -deathsAfter(choice).length);
  const left = deathsAfter(rescue);
  if (left.length >= deaths.length) return undefined;
  const saved = deaths.filter((who) => !left.some((other) => other.is(who)));
  const { name, target } = describeSkillChoice(state, rescue);
  return {
    title: 'End the round anyway?',
    text: `${namesOf(deaths)} ${deaths.length > 1 ? 'are' : 'is'} about to die. ${name}${target ? ` on ${target}` : ''} would ${saved.length < deaths.length ? `save ${namesOf(saved)}` : 'prevent that'}.`,
    yes: 'end the round',
    no: 'choose again',
  };
}

function beforeWalk(state: CampaignState, action: Action): Confirmation | undefined {
  const tile = destinationOf(state, action);
  const isMoreInReach = hasRoutes(state.content)
    ? waysOn(state).some(
        ({ goal, rooms }) => goal.tile !== TILE.boss && rooms.length > 0 && isStop(state, goal),
      )
    : state.torches > 0;
  if (tile === TILE.boss && isMoreInReach) {
    const text = `You still have ${counted(state.torches, 'torch')}. The other places shut once the boss is dead.`;
    return { title: 'Face the boss already?', text, yes: 'fight', no: 'stay' };
  }
  if (
    tile === TILE.shop &&
    (needsTorch(state, tile) || isDetourToShop(state)) &&
    !isDark(state, tile) &&
    usefulWares(state).length === 0
  ) {
    const text = `With ${state.party.treasure} treasure, you can buy nothing of use there, and going in costs a torch.`;
    return { title: 'Enter the shop?', text, yes: 'go in', no: 'stay' };
  }
  const text = tile === TILE.stairs && !isSealed(state) && describeLeftBehind(state);
  return text ? { title: 'Leave this floor for good?', text, yes: 'go down', no: 'stay' } : undefined;
}

/** On a route, a shop on the shortest way to the boss costs nothing. */
function isDetourToShop(state: CampaignState): boolean {
  if (!hasRoutes(state.content) || state.stock) return false;
  const shop = roomsOf(state).find(({ tile }) => tile === TILE.shop);
  return shop !== undefined && roomMapOf(state).detour(partyRoom(state), shop) > doorsToBoss(state);
}

/** The tile on which a walk would end, as far as the party knows it. */
function destinationOf(state: CampaignState, action: Action): string | undefined {
  const change: CampaignChange = new Change(state, new LoadedDice('highest'));
  PHASES.explore.apply(change, action);
  const end = change.events.find((event) => event.type === 'moved')?.path.at(-1);
  return end && tileAt(knownTiles(currentLevel(state)), end);
}

/** What the party can pay for and has a use for. Of a shop that was never entered, only the price list is known. */
function usefulWares(state: CampaignState): string[] {
  const { content, stock, party } = state;
  const isHurt = party.members.some(({ missingHealth }) => missingHealth > 0);
  const names = (stock ?? servicesForSale(state))
    .filter((offer) => !lackFor(state, offer))
    .map(({ id }) => goodsOf(content, id))
    .filter((goods) => isHurt || !('outcomes' in goods) || goods.outcomes.some(({ does }) => does !== 'heal'))
    .map(({ name }) => name);
  const mayBuyRelic = !stock && adjusted(state, 'prices', content.shop.relicPrice[0]) <= party.treasure;
  return mayBuyRelic ? [...names, 'perhaps a relic'] : names;
}

function describeLeftBehind(state: CampaignState): string {
  const isThere = (tile: string): boolean => placesOf(state).some((place) => place.tile === tile);
  const wares = isThere(TILE.shop) ? usefulWares(state) : [];
  return [
    wares.length > 0 &&
      `With ${state.party.treasure} treasure, you can still buy ${listed(wares, 'or')} in the shop.`,
    isThere(TILE.camp) && 'The camp is still unused.',
  ]
    .filter(Boolean)
    .join(' ');
}
