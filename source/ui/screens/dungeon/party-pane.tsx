import { type ReactElement, useMemo } from 'react';
import type { Size } from '../../../dungeon/level';
import type { DungeonState } from '../../../dungeon/state';
import { partyLines } from '../../graphics/combatants';
import type { Line } from '../../graphics/line';
import { AT_REST, poseOf } from '../../graphics/motion/animation';
import { figureId } from '../../graphics/motion/dungeon';
import { SPRITE_SIZE } from '../../graphics/sprites';
import { drawStage, scaleFor, spread } from '../../graphics/stage';
import { legendLines } from '../../graphics/tiles';
import { useDepth, usePictures } from '../../kit/display';
import { inside, Pane } from '../../kit/pane';
import { useFrame } from '../../kit/show';
import { partySprites } from './figures';
import type { SceneProps } from './scene';

interface Props extends SceneProps, Size {
  readonly state: DungeonState;
}

const PORTRAIT_ROWS = 8;
/** The picture, the legend and the gaps between them. */
const OTHER_ROWS = PORTRAIT_ROWS + 5;

/** Beside the map: the members, the rule set's notes and the legend, under a picture if there is room. */
export function PartyPane({ scene: { game, theme, show }, state, width, height }: Props): ReactElement {
  const [hasPictures, depth] = [usePictures(), useDepth()];
  const { members } = state.party;
  const frame = useFrame(show, (whole) =>
    members.some(({ who }) => poseOf(whole, figureId(who)).health !== undefined) ? whole : AT_REST,
  );
  const room = inside({ width, height });
  const notes = theme.mapNotes(state, { ...room, height: room.height - 2 * members.length - OTHER_ROWS });
  return useMemo(() => {
    const legend = legendLines(game.words.tiles(state), room.width);
    const spare = room.height - 2 * members.length - notes.length - legend.length;
    const party = partyLines(members, room.width, spare >= 0, ({ who }) => poseOf(frame, figureId(who)));
    const gap: Line[] = room.height - party.length - notes.length - legend.length >= 2 ? [[]] : [];
    const rows = Math.min(spare - 3, PORTRAIT_ROWS * scaleFor(room.width, spare - 3, members.length));
    const setting = {
      place: theme.placeOf(state),
      width: room.width,
      height: 2 * rows,
      scale: scaleFor(room.width, rows, members.length),
      depth,
    };
    const xs = spread(members.length, room.width);
    const figures = partySprites(theme, state).map((sprite, rank) => ({
      id: '',
      sprite,
      x: xs[rank] ?? 0,
    }));
    const fits = hasPictures && rows >= PORTRAIT_ROWS - 1 && room.width >= members.length * (SPRITE_SIZE - 3);
    const picture = fits ? [...drawStage(setting, figures).lines, []] : [];
    const lines = [...picture, ...party, ...gap, ...notes, ...gap, ...legend];
    return (
      <Pane
        title="Party"
        note={spare >= 0 ? undefined : 'health, power'}
        width={width}
        height={height}
        lines={lines}
      />
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a step changes the state, but nothing that this pane shows
  }, [members, state.depth, JSON.stringify(notes), frame, width, height, hasPictures]);
}
