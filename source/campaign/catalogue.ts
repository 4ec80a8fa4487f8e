import { at } from '../core/lists';
import type { Floor } from './content';
import type { CampaignState } from './state';

interface Entry {
  readonly id: string;
}

export function entryOf<Found extends Entry>(table: readonly Found[], id: string): Found | undefined {
  return table.find((entry) => entry.id === id);
}

/** For an id that the content itself gave. */
export function lookUp<Found extends Entry>(table: readonly Found[], id: string): Found {
  const entry = entryOf(table, id);
  if (!entry) throw new RangeError(`The campaign has nothing called "${id}"`);
  return entry;
}

export function floorOf({ content, depth }: CampaignState): Floor {
  return at(content.floors, depth);
}
