import type { Content } from '../campaign/model/content';
import { DESCENT } from './descent/index';
import { EXPEDITION } from './expedition/edition-3';
import { EXPEDITION_2 } from './expedition/index';

/** Every released edition of every campaign. The first of each id is the one that new games play. */
export const CAMPAIGNS: readonly Content[] = [DESCENT, EXPEDITION, EXPEDITION_2];

export function editionsOf(id: string): Content[] {
  return CAMPAIGNS.filter((content) => content.id === id);
}

/** Without an edition, the default one. */
export function shippedCampaign(id: string, edition?: number): Content | undefined {
  return editionsOf(id).find((content) => edition === undefined || content.edition === edition);
}
