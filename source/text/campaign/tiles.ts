import { hasLessons, hasOpenFloors, hasRoutes } from '../../campaign/model/features';
import { ROUTE_RULE } from './route';
import { answerTo, defineStatus } from './effects';
import { spawnGroup } from '../../campaign/fight/spawning';
import { groupAt, lairAt, needsTorch, type Place } from '../../campaign/map/places';
import { lookUp } from '../../campaign/model/content';
import { healingAfterBoss } from '../../campaign/model/relics';
import type { CampaignState } from '../../campaign/model/state';
import { choicesOnOffer } from '../../campaign/rewards/goods';
import { TILE } from '../../dungeon/level';
import { COMMON_TILE_NAMES, tileLines, trapMeaning } from '../dungeon/map';
import { capitalised, listed } from '../words';

const TILE_NAMES: Readonly<Record<string, string>> = {
  ...COMMON_TILE_NAMES,
  [TILE.elite]: 'elite',
  [TILE.boss]: 'boss',
  [TILE.camp]: 'camp',
  [TILE.shop]: 'shop',
  [TILE.event]: 'event',
};

const TORCH_RULE = 'Each place but the boss costs a torch, and they all shut once the boss is dead.';

/** The names of the tiles that this campaign's floors can have. */
export function tileNames({ content: { chest, trap, scenes } }: CampaignState): Record<string, string> {
  const absent = [!chest && TILE.treasure, !trap && TILE.trap, !scenes && TILE.event];
  return Object.fromEntries(
    Object.entries(TILE_NAMES).filter(([tile]) => !absent.some((each) => each === tile)),
  );
}

export function tileName(tile: string): string {
  return TILE_NAMES[tile] ?? tile;
}

export function explainTiles(state: CampaignState): string[] {
  return [
    ...(hasOpenFloors(state.content) ? [hasRoutes(state.content) ? ROUTE_RULE : TORCH_RULE] : []),
    ...tileLines(TILE_NAMES, meaningsOfTiles(state)),
  ];
}

/** What a place is good for or, for a boss, how to meet it. */
export function adviceOn(state: CampaignState, place: Place): string {
  const leader = place.tile === TILE.boss && lairAt(state, place)?.group[0];
  if (leader) return answerTo(lookUp(state.content.monsters, leader));
  const twist = lairAt(state, place)?.twist;
  const [twisted] = twist ? spawnGroup(state, groupAt(state, place) ?? [], twist) : [];
  if (lairAt(state, place)?.isOpening)
    return 'A small fight to begin with, for treasure and your first relic.';
  if (twist && twisted)
    return `For ${needsTorch(state, place.tile) ? 'a torch, and ' : ''}a relic. ${defineStatus(twist.status, twisted.statuses.of(twist.status))}`;
  const meanings: Record<string, string> = {
    ...meaningsOfTiles(state),
    [TILE.shop]: 'relics, healing and torches, for treasure.',
  };
  const meaning = meanings[place.tile] ?? 'the way down.';
  return needsTorch(state, place.tile) ? `For a torch: ${meaning}` : capitalised(meaning);
}

function meaningsOfTiles(state: CampaignState): Record<string, string> {
  const { afterBoss, chest, trap, scenes, camp, services } = state.content;
  const choices = choicesOnOffer(state);
  const optional = hasRoutes(state.content) ? '' : 'optional ';
  const comforts = camp.map((id) => lookUp(services, id).name.toLowerCase());
  return {
    [TILE.monster]: `${optional ? 'an optional' : 'a'} fight, for treasure${hasLessons(state.content) ? ' and a lesson: a new skill, or a better one' : ''}.`,
    [TILE.elite]: `a hard ${optional}fight, for treasure and one of ${choices === 3 ? 'three' : choices} relics.`,
    [TILE.boss]: `seals the stairs. Gives a relic, ${afterBoss.health} full health and ${afterBoss.power} power each, and heals ${healingAfterBoss(state)}%.`,
    ...(chest && { [TILE.treasure]: `${chest.join(' to ')}, to spend in the shop (${TILE.shop}).` }),
    [TILE.camp]: `${listed(comforts, 'or')}, once.`,
    ...(trap && { [TILE.trap]: trapMeaning(trap) }),
    ...(scenes && { [TILE.event]: 'a bargain, which you may turn down.' }),
  };
}
