import { hasLessons, hasOpenFloors, hasRoutes } from '../../campaign/model/features';
import { spawnGroup } from '../../campaign/fight/spawning';
import { lairAt, needsTorch, type Place } from '../../campaign/map/places';
import { lookUp } from '../../campaign/model/content';
import { healingAfterBoss } from '../../campaign/model/relics';
import type { CampaignState } from '../../campaign/model/state';
import { choicesOnOffer } from '../../campaign/rewards/goods';
import { at } from '../../core/lists';
import { TILE } from '../../dungeon/level';
import { COMMON_TILE_NAMES, tileLines, trapMeaning } from '../dungeon/map';
import { capitalised, listed } from '../words';
import { answerTo, defineStatus } from './effects';

const TILE_NAMES: Readonly<Record<string, string>> = {
  ...COMMON_TILE_NAMES,
  [TILE.elite]: 'elite',
  [TILE.boss]: 'boss',
  [TILE.camp]: 'camp',
  [TILE.shop]: 'shop',
  [TILE.event]: 'event',
};

const ROOM_NAMES: Readonly<Record<string, string>> = {
  ...TILE_NAMES,
  [TILE.monster]: 'fight',
  [TILE.treasure]: 'chest',
  [TILE.blank]: 'empty room',
  [TILE.unseen]: 'unseen room',
};

export const ROUTE_RULE =
  'Each door costs a torch, and a fight bars what lies behind it. The party keeps enough torches to reach the boss: a room that would take more is out of reach.';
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

export function roomName(tile: string): string {
  return ROOM_NAMES[tile] ?? tile;
}

export function explainTiles(state: CampaignState): string[] {
  const meanings = meaningsOfTiles(state);
  if (!hasRoutes(state.content))
    return [...(hasOpenFloors(state.content) ? [TORCH_RULE] : []), ...tileLines(TILE_NAMES, meanings)];
  return [
    ROUTE_RULE,
    ...Object.entries(meanings).map(([tile, meaning]) => `${capitalised(roomName(tile))}: ${meaning}`),
  ];
}

/** What a place is good for or, for a boss, how to meet it, and for an elite what its twist does. */
export function adviceOn(state: CampaignState, place: Place): string {
  const lair = lairAt(state, place);
  if (lair && place.tile === TILE.boss) return answerTo(lookUp(state.content.monsters, at(lair.group, 0)));
  if (lair?.twist && place.tile === TILE.elite) {
    const { status } = lair.twist;
    const twist = defineStatus(status, at(spawnGroup(state, lair.group, lair.twist), 0).statuses.of(status));
    return needsTorch(state, place.tile) ? `For a torch, and a relic. ${twist}` : twist;
  }
  const meaning = place.tile === TILE.shop ? SHOP : (meaningsOfTiles(state)[place.tile] ?? 'the way down.');
  return needsTorch(state, place.tile) ? `For a torch: ${meaning}` : capitalised(meaning);
}

const SHOP = 'relics, healing and torches, for treasure.';

function meaningsOfTiles(state: CampaignState): Record<string, string> {
  const { afterBoss, chest, trap, scenes, camp, services } = state.content;
  const choices = choicesOnOffer(state);
  const comforts = camp.map((id) => lookUp(services, id).name.toLowerCase());
  const prize = `treasure${hasLessons(state.content) ? ' and a lesson: a new skill, or a better one' : ''}.`;
  const elitePrize = `treasure and one of ${choices === 3 ? 'three' : choices} relics.`;
  const meanings = {
    [TILE.monster]: `an optional fight, for ${prize}`,
    [TILE.elite]: `a hard optional fight, for ${elitePrize}`,
    [TILE.boss]: `seals the stairs. Gives a relic, ${afterBoss.health} full health and ${afterBoss.power} power each, and heals ${healingAfterBoss(state)}%.`,
    ...(chest && { [TILE.treasure]: `${chest.join(' to ')}, to spend in the shop (${TILE.shop}).` }),
    [TILE.camp]: `${listed(comforts, 'or')}, once.`,
    ...(trap && { [TILE.trap]: trapMeaning(trap) }),
    ...(scenes && { [TILE.event]: 'a bargain, which you may turn down.' }),
  };
  if (!hasRoutes(state.content)) return meanings;
  return {
    ...meanings,
    [TILE.monster]: `gives ${prize}`,
    [TILE.elite]: `a hard fight, for ${elitePrize}`,
    ...(chest && { [TILE.treasure]: `holds ${chest.join(' to ')} treasure, to spend in a shop.` }),
    [TILE.shop]: SHOP,
    [TILE.unseen]: 'you will see what it holds from next door.',
  };
}
