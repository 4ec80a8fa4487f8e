import { SeededDice } from '../../core/dice';
import { at, sum } from '../../core/lists';
import { indexOf, numbered } from '../../dungeon/actions';
import type { Draft } from '../../dungeon/draft';
import { collectTreasure, springTrap } from '../../dungeon/finds';
import { TILE } from '../../dungeon/level';
import { walk } from '../../dungeon/movement';
import { anyOf } from '../../dungeon/route';
import type { ExtraRules, MapRules, RuleSet } from '../../dungeon/rule-set';
import { initialState } from '../../dungeon/state';
import { CLASS_BY_ID, lookUp, RELIC_BY_ID } from './catalogue';
import { DEFAULT_PARTY } from './content/classes';
import { CHEST, TRAP } from './content/numbers';
import { RELICS } from './content/relics';
import { enterLair, fight } from './fight';
import { planFloor } from './floor-plan';
import { campaignOf, enriched, updateCampaign } from './holdings';
import { changeParty, enlist, musterActions } from './muster';
import { answerOffer, enterShop, makeCamp, offerActions } from './offers';
import { isSealed, placesOf, routeTo } from './places';
import { look, somethingToFind } from './sight';
import { suitsParty } from './skills';
import { wound } from './wounds';

function arrive(draft: Draft, depth: number): void {
  const { level, entrance } = planFloor(draft.state.seed, depth);
  draft.update({
    phase: 'explore',
    depth,
    levels: [...draft.state.levels.slice(0, depth), level],
    position: entrance,
  });
  updateCampaign(draft, { stock: null });
  if (depth > 0) draft.emit({ type: 'stairs', level: depth + 1 });
  look(draft);
}

function begin(draft: Draft): void {
  const { state } = draft;
  updateCampaign(draft, {
    pool: campaignOf(state).pool.filter((id) => suitsParty(state, lookUp(RELIC_BY_ID, id))),
  });
  arrive(draft, 0);
}

const map: MapRules = {
  look,
  goals(state) {
    const unvisitedShop = campaignOf(state).stock ? [] : [TILE.shop];
    const fights = isSealed(state) ? [TILE.monster, TILE.elite] : [];
    const beforeStairs = [...fights, TILE.camp, ...unvisitedShop, TILE.boss];
    return [somethingToFind(state), ...[...beforeStairs, TILE.stairs].map((tile) => anyOf(tile))];
  },
  tiles: {
    [TILE.monster]: enterLair,
    [TILE.elite]: enterLair,
    [TILE.boss]: enterLair,
    [TILE.camp]: makeCamp,
    [TILE.shop]: enterShop,
    [TILE.treasure]: (draft) => collectTreasure(draft, enriched(draft.state, draft.dice.between(...CHEST))),
    [TILE.trap]: (draft) => springTrap(draft, TRAP, (member, damage) => wound(draft, member, damage)),
    [TILE.stairs](draft) {
      if (isSealed(draft.state)) draft.emit({ type: 'sealed' });
      else arrive(draft, draft.state.depth + 1);
    },
  },
};

const extras: ExtraRules = {
  actions(state) {
    if (state.phase === 'muster') return musterActions(state);
    return state.phase === 'explore' ? numbered('go', placesOf(state)) : offerActions(state);
  },
  apply(draft, action) {
    const { state } = draft;
    if (action.verb === 'begin') begin(draft);
    else if (action.verb === 'go') walk(map, draft, routeTo(state, at(placesOf(state), indexOf(action))));
    else if (state.phase === 'muster') changeParty(draft, action);
    else answerOffer(draft, action);
  },
};

export const descent: RuleSet = {
  id: 'descent',
  resizable: false,
  map,
  fight,
  extras,
  start(setup) {
    const { seed } = setup;
    const { level, entrance } = planFloor(seed, 0);
    const campaign = { relics: [], pool: RELICS.map((relic) => relic.id), offers: [], stock: null };
    return initialState(
      {
        seed,
        rules: 'descent',
        phase: 'muster',
        levels: [level],
        position: entrance,
        campaign,
        dice: SeededDice.from(seed).state,
      },
      DEFAULT_PARTY.map((id) => enlist(lookUp(CLASS_BY_ID, id))),
    );
  },
  score: ({ party, fightsWon }) =>
    100 * fightsWon + party.treasure + 5 * sum(party.members, (member) => member.health),
};
