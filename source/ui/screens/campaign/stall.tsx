import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Content, Offer, Service } from '../../../campaign/content';
import type { CampaignFrame } from '../../../campaign/frame';
import { goodsOf } from '../../../campaign/offers';
import { at } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { heldRelics } from '../../../text/campaign/goods';
import { inside, Pane } from '../../components/pane';
import { usePictures } from '../../components/use-pictures';
import { partyLines } from '../../draw/combatants';
import { type Line, paragraphs } from '../../draw/line';
import { Stage } from '../../pictures/picture';
import { type Sprite, SPRITE_SIZE, spriteOf } from '../../pictures/sprites';
import { scaleFor, spread } from '../../pictures/stage';
import { partySprites } from '../dungeon/figures';
import type { SceneProps } from '../dungeon/scene';

interface Props extends SceneProps<CampaignFrame>, Size {
  /** The sprite that the party stands before. */
  readonly prop: string;
  readonly offer: Offer | undefined;
}

const PARTY_WIDTH = 38;
/** A member, the prop and the marked offer; a fourth keeps them from growing too soon. */
const FIGURES = 4;
const SERVICE_PROPS: Readonly<Record<Service['does'], string>> = {
  heal: 'potion',
  grow: 'sword',
  raise: 'ankh',
};

function goodsSprite(content: Content, { id }: Offer): Sprite {
  const goods = goodsOf(content, id);
  return 'does' in goods ? spriteOf('props', SERVICE_PROPS[goods.does]) : spriteOf('relics', id);
}

/** The party at a chest, a shop or a camp, beside its health and its relics. */
export function Stall({ scene: { look, moment }, prop, offer, width, height }: Props): ReactElement {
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
  const heroes = partySprites(look, state).slice(0, Math.floor(view.width / scale / SPRITE_SIZE) - 2);
  const sprites = [
    ...heroes.reverse(),
    spriteOf('props', prop),
    ...(offer ? [goodsSprite(state.content, offer)] : []),
  ];
  const xs = spread(heroes.length + 2, view.width);
  const figures = sprites.map((sprite, place) => ({ id: '', sprite, x: at(xs, place) }));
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
