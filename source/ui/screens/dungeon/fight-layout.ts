import { clamp, sum } from '../../../core/lists';
import { PARTY_LIMIT } from '../../../dungeon/combatant';
import type { Size } from '../../../dungeon/level';
import { type Sprite, SPRITE_SIZE } from '../../graphics/sprites';
import { scaleFor, spread } from '../../graphics/stage';

/** The columns that one side has, and where each of its figures stands in them. */
export interface Ranks {
  readonly xs: readonly number[];
  /** The width of each figure's words. */
  readonly column: number;
  /** Whether every second figure has to stand behind the others. */
  readonly isCrowded: boolean;
}

export interface StageLayout {
  readonly rows: number;
  readonly scale: number;
  readonly monsters: Ranks;
  /** Only a large window has room for the party too. */
  readonly members: Ranks | undefined;
}

const WITH_PARTY: Size = { width: 120, height: 34 };
/** The rows under the stage in the smallest window, and as many as a larger one gives them. */
const BELOW = { least: 15, most: 21 };
/** The fewest columns that a figure can do with at scale 1, if every second one stands behind. */
const LEAST_STRIDE = 8;
/** The same for the party, when the monsters need the room. */
const CLOSED_STRIDE = 5;
/** The pixels of height at scale 1 in which a second rank is seen over the first. */
const TWO_RANKS = 15;
/** A lone monster has as much room as a small group. */
const FEWEST_PLACES = 2.5;
const WORDS_WIDTH = { monster: 24, member: 10 };
const LETTER_ROWS = 5;
const WIDEST_COLUMN = 38;

export function turnPaneWidth(body: Size): number {
  return Math.floor(body.width * 0.475);
}

export function stageLayout(
  body: Size,
  hasPictures: boolean,
  members: number,
  monsters: readonly Sprite[],
): StageLayout {
  const { width, height } = body;
  if (!hasPictures)
    return { rows: LETTER_ROWS, scale: 1, monsters: ranks(monsters.length, 0, width, 1), members: undefined };
  const rows = height - clamp(Math.round(height * 0.56), BELOW.least, BELOW.most);
  if (width < WITH_PARTY.width || height < WITH_PARTY.height) {
    const scale = scaleFor(width, rows, PARTY_LIMIT);
    return { rows, scale, monsters: ranks(monsters.length, 0, width, scale), members: undefined };
  }
  const places = Math.max(
    FEWEST_PLACES,
    sum(monsters, ({ image }) => Math.ceil(image.width / SPRITE_SIZE)),
  );
  const scale = Math.max(
    1,
    Math.floor(Math.min(width / LEAST_STRIDE / (members + places), (2 * rows) / TWO_RANKS)),
  );
  const middle = frontLine(width, scale, members, places);
  const party = ranks(members, 3 * scale, middle - 8 * scale, scale);
  // The first to act stands nearest to the monsters.
  return {
    rows,
    scale,
    monsters: ranks(monsters.length, middle + 2 * scale, width - middle - 3 * scale, scale),
    members: { ...party, xs: party.xs.toReversed() },
  };
}

/** Where the sides meet. The party closes ranks first: it is the monsters who are aimed at, and have words under them. */
function frontLine(width: number, scale: number, members: number, places: number): number {
  const forMonsters = places * Math.max(WORDS_WIDTH.monster, (SPRITE_SIZE - 1) * scale) + 3 * scale;
  const forParty = members * Math.max(WORDS_WIDTH.member, CLOSED_STRIDE * scale) + 8 * scale;
  return Math.round(
    Math.min((width * members) / (members + places), Math.max(width - forMonsters, forParty)),
  );
}

function ranks(count: number, left: number, width: number, scale: number): Ranks {
  const column = Math.min(Math.floor(width / Math.max(1, count)), Math.max(WIDEST_COLUMN, 26 * scale));
  const margin = (width - column * count) >> 1;
  return {
    xs: spread(count, column * count, left + margin),
    column,
    isCrowded: column < SPRITE_SIZE * scale,
  };
}
