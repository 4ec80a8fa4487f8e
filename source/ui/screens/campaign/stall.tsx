import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { CampaignFrame } from '../../../campaign/frame';
import { at, sum } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { heldRelics } from '../../../text/campaign/goods';
import { inside, Pane } from '../../components/pane';
import { usePictures } from '../../components/use-pictures';
import { partyLines } from '../../draw/combatants';
import { type Line, paragraphs } from '../../draw/line';
import { Stage } from '../../pictures/picture';
import { type Sprite, SPRITE_SIZE } from '../../pictures/sprites';
import { scaleFor, spread } from '../../pictures/stage';
import { memberSprite } from '../dungeon/figures';
import type { SceneProps } from '../dungeon/scene';

interface Props extends SceneProps<CampaignFrame>, Size {
  /** One or two things that the party stands before. */
  readonly sights: readonly Sprite[];
  /** The class of the member who stands nearest. */
  readonly foremost?: string;
}

const PARTY_WIDTH = 38;
/** A member and two sights; a fourth keeps them from growing too soon. */
const FIGURES = 4;

/** The party at a chest, a shop or a camp, beside its health and its relics. */
export function Stall({ scene: { look, moment }, sights, foremost, width, height }: Props): ReactElement {
  const { state } = moment.frame;
  const hasPictures = usePictures();
  const [view, side] = [
    { width: width - PARTY_WIDTH, height },
    { width: PARTY_WIDTH, height },
  ];
  const relics = (size: Size): Line[] =>
    paragraphs(
      [
        heldRelics(state)
          .map(({ name }) => name)
          .join(', ') || 'No relics yet.',
      ],
      inside(size).width,
      'gold',
    );
  const scale = scaleFor(view.width, height, FIGURES);
  const taken = Math.max(
    2 * SPRITE_SIZE,
    sum(sights, ({ image }) => image.width),
  );
  const room = Math.floor((view.width / scale - taken) / SPRITE_SIZE);
  const heroes = state.party.members
    .toSorted((one, other) => Number(other.kind === foremost) - Number(one.kind === foremost))
    .slice(0, Math.max(0, room))
    .map(({ who }) => memberSprite(look, who));
  const xs = spread(heroes.length + 2, view.width);
  const figures = [...heroes.reverse(), ...sights].map((sprite, place) => ({
    id: '',
    sprite,
    x: at(xs, place),
  }));
  const party = partyLines(state.party.members, inside(side).width, false);
  return (
    <Box>
      {hasPictures ? (
        <Stage place={look.placeOf(state)} {...view} scale={scale} figures={figures} />
      ) : (
        <Pane title="Relics" {...view} lines={relics(view)} />
      )}
      <Pane
        title="Party"
        note="health, power"
        {...side}
        lines={hasPictures ? [...party, [], ...relics(side)] : party}
      />
    </Box>
  );
}
