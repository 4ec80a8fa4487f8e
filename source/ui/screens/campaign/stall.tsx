import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { CampaignFrame } from '../../../campaign/rules';
import { sum } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { partyLines } from '../../graphics/combatants';
import type { Line } from '../../graphics/line';
import { type Sprite, SPRITE_SIZE } from '../../graphics/sprites';
import { type Figure, scaleFor, spread } from '../../graphics/stage';
import { usePictures } from '../../kit/display';
import { inside, Pane } from '../../kit/pane';
import { Stage } from '../../kit/pictures';
import { memberSprite } from '../dungeon/figures';
import type { SceneProps } from '../dungeon/scene';
import { useBody } from '../screen';
import { relicLines } from './relics';

interface Props extends SceneProps<CampaignFrame> {
  /** One or two things that the party stands before. */
  readonly sights: readonly Sprite[];
  /** The class of the member who stands nearest. */
  readonly foremost?: string;
  /** The rows of the picture. */
  readonly rows: number;
  /** What goes under it, as wide as `useRoomUnderStall` says. */
  readonly children: ReactNode;
}

const PARTY_WIDTH = { least: 38, most: 64 };
/** From this size the picture has the whole width, and the party's pane moves down. */
const GRAND: Size = { width: 120, height: 32 };
/** Figures grow only while the picture holds this many. */
const FIGURES = { small: 4, grand: 6 };
/** Members may stand this close, at scale 1. */
const LEAST_STRIDE = 10;

export function useRoomUnderStall(): number {
  const { width, height } = useBody();
  const isGrand = usePictures() && width >= GRAND.width && height >= GRAND.height;
  return isGrand ? width - Math.min(PARTY_WIDTH.most, Math.max(PARTY_WIDTH.least, width - 96)) : width;
}

/** As many of the members as there is room for, and then the sights, which always have two places. */
function lineUp(
  members: readonly Sprite[],
  sights: readonly Sprite[],
  width: number,
  scale: number,
): Figure[] {
  const least = Math.max(
    2 * (SPRITE_SIZE + 1),
    sum(sights, ({ image }) => image.width),
  );
  const shown = members.slice(0, Math.max(0, Math.floor((width / scale - least) / LEAST_STRIDE))).reverse();
  const forSights = Math.max(least * scale, Math.round((2 * width) / (shown.length + 2)));
  const xs = [
    ...spread(shown.length, width - forSights - scale, scale),
    ...spread(2, forSights, width - forSights),
  ];
  return [...shown, ...sights].map((sprite, place) => ({ id: '', sprite, x: xs[place] ?? 0 }));
}

/** The party at a chest, a shop or a camp, with its health and its relics. */
export function Stall({ scene: { theme, moment }, sights, foremost, rows, children }: Props): ReactElement {
  const body = useBody();
  const hasPictures = usePictures();
  const under = useRoomUnderStall();
  const isGrand = under < body.width;
  const { state } = moment.frame;
  const view = { width: isGrand ? body.width : body.width - PARTY_WIDTH.least, height: rows };
  const side = isGrand
    ? { width: body.width - under, height: body.height - rows }
    : { width: PARTY_WIDTH.least, height: rows };
  const scale = scaleFor(view.width, rows, isGrand ? FIGURES.grand : FIGURES.small);
  const members = state.party.members
    .toSorted((one, other) => Number(other.kind === foremost) - Number(one.kind === foremost))
    .map(({ who }) => memberSprite(theme, who));

  const room = inside(side);
  const health = partyLines(state.party.members, room.width, false);
  const spare = room.height - health.length - 1;
  const relics: Line[] =
    hasPictures && spare > 1 ? [[], ...relicLines(state, { ...room, height: spare })] : [];
  const party = <Pane title="Party" note="health, power" {...side} lines={[...health, ...relics]} />;
  return (
    <>
      <Box>
        {hasPictures ? (
          <Stage
            place={theme.placeOf(state)}
            {...view}
            scale={scale}
            figures={lineUp(members, sights, view.width, scale)}
          />
        ) : (
          <Pane title="" {...view} lines={relicLines(state, inside(view))} />
        )}
        {!isGrand && party}
      </Box>
      <Box>
        <Box flexDirection="column">{children}</Box>
        {isGrand && party}
      </Box>
    </>
  );
}
