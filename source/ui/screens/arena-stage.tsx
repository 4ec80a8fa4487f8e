import type { ReactElement } from 'react';
import type { Species } from '../../arena/species';
import { times } from '../../core/lists';
import type { Size } from '../../dungeon/level';
import { centred, type Line, padded, type Style } from '../graphics/line';
import { ART_HEIGHT, ART_WIDTH, creatureSprite, letterArt } from '../graphics/sprites';
import { type Figure, scaleFor, spread } from '../graphics/stage';
import { usePictures } from '../kit/display';
import { Lines } from '../kit/lines';
import { Stage } from '../kit/pictures';
import type { Show } from '../kit/show';

export interface ArenaFigure extends Partial<Omit<Figure, 'x'>> {
  readonly species: Species;
  /** The creature's colour where it is drawn in letters. */
  readonly tone: Style;
}

interface Props extends Size {
  readonly members: readonly ArenaFigure[];
  /** Into how many equal places the width is divided. */
  readonly places?: number;
  readonly show?: Show;
}

function inLetters(members: readonly ArenaFigure[], width: number, height: number): Line[] {
  const arts = members.map(({ species, tone }) => letterArt(species.id, tone));
  const top = Math.max(0, (height - ART_HEIGHT) >> 1);
  return times(height, (row) =>
    arts.flatMap((art) => padded(centred(padded(art[row - top] ?? [], ART_WIDTH), width), width)),
  );
}

/** Creatures side by side in the arena, as large as they fit, or else in letters. */
export function ArenaStage({ members, places = members.length, show, width, height }: Props): ReactElement {
  if (!usePictures())
    return <Lines lines={inLetters(members, Math.floor(width / places), height)} width={width} />;
  const middles = spread(places, width);
  const figures = members.map(({ species, ...figure }, index) => ({
    sprite: creatureSprite(species),
    facing: 'right' as const,
    x: middles[index] ?? 0,
    ...figure,
  }));
  const scale = scaleFor(width, height, places);
  return <Stage place="arena" {...{ width, height, figures, scale, show }} />;
}
