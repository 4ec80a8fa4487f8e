// Where the figures of a fight stand, and how large they are.

import { clamp, sum } from '../../../core/lists';
import { PARTY_LIMIT } from '../../../dungeon/combatant';
import type { Size } from '../../../dungeon/level';
import { ART_HEIGHT, type Sprite, SPRITE_SIZE } from '../../graphics/sprites';
import { scaleFor, spread } from '../../graphics/stage';

/** The columns that one side has, and where each of its figures stands in them. */
export interface Formation {
  readonly xs: readonly number[];
  /** The width of each figure's words. */
  readonly column: number;
  /** Whether every second figure has to stand behind the others. */
  readonly isCrowded: boolean;
}

export interface StageLayout {
  readonly rows: number;
  readonly scale: number;
  readonly monsters: Formation;
  /** Only a large window has room for the party too. */
  readonly members: Formation | undefined;
}

const WITH_PARTY: Size = { width: 120, height: 34 };
/** The rows under the stage in the smallest window, and as many as a larger one gives them. */
const BELOW = { least: 15, most: 21 };
/** The fewest columns that a figure can do with at scale 1, if every second one stands behind. */
const LEAST_STRIDE = 8;
/** The fewest columns for a member, when the monsters need the room. Any closer, and the first rank hides the second. */
const CLOSED_STRIDE = 7;
/** The columns at scale 1 that each side keeps clear, at its outer edge and where the sides meet. */
const MARGINS = { party: 8, monsters: 3 };
/** The pixels of height at scale 1 in which a second rank is seen over the first. */
const TWO_RANKS = 15;
/** A lone monster has as much room as a small group. */
const FEWEST_PLACES = 2.5;
const WORDS_WIDTH = { monster: 24, member: SPRITE_SIZE };
const WIDEST_COLUMN = 38;

export function turnPaneWidth(body: Size): number {
  return Math.floor(body.width * 0.475);
}

/** `rows` is the room for the figures. With too few there are none, and only their names and bars are left. */
export function stageLayout(
  body: Size,
  hasPictures: boolean,
  members: number,
  monsters: readonly Sprite[],
  rows: number = body.height - clamp(Math.round(body.height * 0.56), BELOW.least, BELOW.most),
): StageLayout {
  const { width, height } = body;
  const least = hasPictures ? SPRITE_SIZE / 2 : ART_HEIGHT;
  if (!hasPictures || rows < least)
    return {
      rows: rows < least ? 0 : ART_HEIGHT,
      scale: 1,
      monsters: formation(monsters.length, 0, width, 1),
      members: undefined,
    };

  if (width < WITH_PARTY.width || height < WITH_PARTY.height) {
    const scale = scaleFor(width, rows, PARTY_LIMIT);
    return { rows, scale, monsters: formation(monsters.length, 0, width, scale), members: undefined };
  }
  const places = Math.max(
    FEWEST_PLACES,
    sum(monsters, ({ image }) => Math.ceil(image.width / SPRITE_SIZE)),
  );
  const leastWidth = members * CLOSED_STRIDE + places * LEAST_STRIDE + MARGINS.party + MARGINS.monsters;
  const scale = Math.max(1, Math.floor(Math.min(width / leastWidth, (2 * rows) / TWO_RANKS)));
  const middle = frontLine(width, scale, members, places);
  const party = formation(members, 3 * scale, middle - MARGINS.party * scale, scale);
  // The first to act stands nearest to the monsters.
  return {
    rows,
    scale,
    monsters: formation(monsters.length, middle + scale, width - middle - MARGINS.monsters * scale, scale),
    members: { ...party, xs: party.xs.toReversed() },
  };
}

/** Where the sides meet. The party closes ranks first: it is the monsters who are aimed at, and have words under them. */
function frontLine(width: number, scale: number, members: number, places: number): number {
  const forMonsters =
    places * Math.max(WORDS_WIDTH.monster, (SPRITE_SIZE - 1) * scale) + MARGINS.monsters * scale;
  const forParty = members * Math.max(WORDS_WIDTH.member, CLOSED_STRIDE * scale) + MARGINS.party * scale;
  const closed = (members * CLOSED_STRIDE + MARGINS.party) * scale;
  const fairShare = Math.round((width * members) / (members + places));
  return Math.max(closed, Math.min(fairShare, Math.max(width - forMonsters, forParty)));
}

function formation(count: number, left: number, width: number, scale: number): Formation {
  const widest = count === 1 ? width : Math.max(WIDEST_COLUMN, 26 * scale);
  const column = Math.min(Math.floor(width / Math.max(1, count)), widest);
  const margin = (width - column * count) >> 1;
  return {
    xs: spread(count, column * count, left + margin),
    column,
    isCrowded: column < SPRITE_SIZE * scale,
  };
}
