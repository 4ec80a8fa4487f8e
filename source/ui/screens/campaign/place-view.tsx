import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { groupAt, mapEventAt, type Place } from '../../../campaign/map/places';
import type { Offer, Outcome } from '../../../campaign/model/content';
import { knownSkills } from '../../../campaign/model/skills';
import type { CampaignState } from '../../../campaign/model/state';
import { goodsOf } from '../../../campaign/rewards/goods';
import type { CampaignFrame } from '../../../campaign/rules';
import { at, sum } from '../../../core/lists';
import { type Size, TILE } from '../../../dungeon/level';
import { heldRelics } from '../../../text/campaign/goods';
import { roomName } from '../../../text/campaign/tiles';
import type { Confirmation } from '../../../text/narrator';
import { counted, say } from '../../../text/words';
import { partyLines } from '../../graphics/combatants';
import { type Line, paragraphs, span, wrap } from '../../graphics/line';
import {
  entrySprite,
  monsterSpriteIn,
  pictureSprite,
  type Sprite,
  SPRITE_SIZE,
  spriteOf,
} from '../../graphics/sprites';
import { type Figure, scaleFor, spread } from '../../graphics/stage';
import { useBody, usePictures } from '../../kit/display';
import { inside, Pane } from '../../kit/pane';
import { Stage } from '../../kit/pictures';
import type { SceneProps } from '../dungeon/scene';

interface PlaceViewProps extends SceneProps<CampaignFrame> {
  /** One or two things that the party stands before. */
  readonly props: readonly Sprite[];
  /** The class of the member who stands nearest. */
  readonly foremost?: string;
  /** The rows of the picture. */
  readonly rows: number;
  /** What goes under the picture, as wide as `useWidthUnderPlace` says. */
  readonly children: ReactNode;
}

const PARTY_WIDTH = { least: 38, most: 64 };
/** From this size the picture has the whole width, and the party's pane moves down. */
const GRAND: Size = { width: 120, height: 32 };
/** Figures grow only while the picture holds this many. */
const FIGURES = { small: 4, grand: 6 };
/** The fewest columns between two members, at scale 1. */
const LEAST_STRIDE = 10;

export function useWidthUnderPlace(): number {
  const { width, height } = useBody();
  const isGrand = usePictures() && width >= GRAND.width && height >= GRAND.height;
  return isGrand ? width - Math.min(PARTY_WIDTH.most, Math.max(PARTY_WIDTH.least, width - 96)) : width;
}

/** As many of the members as there is room for, and then the props, which always have two places. */
function lineUp(
  members: readonly Sprite[],
  props: readonly Sprite[],
  width: number,
  scale: number,
): Figure[] {
  const least = Math.max(
    2 * (SPRITE_SIZE + 1),
    sum(props, ({ image }) => image.width),
  );
  const shown = members.slice(0, Math.max(0, Math.floor((width / scale - least) / LEAST_STRIDE))).reverse();
  const forProps = Math.max(least * scale, Math.round((2 * width) / (shown.length + 2)));
  const xs = [
    ...spread(shown.length, width - forProps - scale, scale),
    ...spread(2, forProps, width - forProps),
  ];
  return [...shown, ...props].map((sprite, place) => ({ sprite, x: xs[place] ?? 0 }));
}

/** The party at a chest, a shop or a camp, with its health and its relics. */
export function PlaceView({
  scene: { theme, moment },
  props,
  foremost,
  rows,
  children,
}: PlaceViewProps): ReactElement {
  const body = useBody();
  const hasPictures = usePictures();
  const under = useWidthUnderPlace();
  const isGrand = under < body.width;
  const { state } = moment.frame;
  const view = { width: isGrand ? body.width : body.width - PARTY_WIDTH.least, height: rows };
  const side = isGrand
    ? { width: body.width - under, height: body.height - rows }
    : { width: PARTY_WIDTH.least, height: rows };
  const scale = scaleFor(view.width, rows, isGrand ? FIGURES.grand : FIGURES.small);
  const members = state.party.members
    .toSorted((one, other) => Number(other.kind === foremost) - Number(one.kind === foremost))
    .map(({ who }) => theme.spriteOf(state, who));

  const party = <PartyPane state={state} {...side} hidesRelics={!hasPictures} />;
  return (
    <>
      <Box>
        {hasPictures ? (
          <Stage
            place={theme.sceneryOf(state)}
            {...view}
            scale={scale}
            figures={lineUp(members, props, view.width, scale)}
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

interface PartyPaneProps extends Size {
  readonly state: CampaignState;
  readonly hidesRelics?: boolean;
}

/** Each member's health, in a tall pane its skills too, and the relics in what room is left. */
export function PartyPane({ state, hidesRelics, ...size }: PartyPaneProps): ReactElement {
  const { members } = state.party;
  const { width, height } = inside(size);
  const skillsOf = (rank: number): string[] =>
    knownSkills(state, at(members, rank).kind).map(({ name }) => name);
  const lines = partyLines(members, width, false).flatMap((health, rank): Line[] =>
    height >= 3 * members.length ? [health, [span(`  ${skillsOf(rank).join(', ')}`, 'quiet')]] : [health],
  );
  const spare = height - lines.length - 1;
  const relics = !hidesRelics && spare > 1 ? [[], ...relicLines(state, { width, height: spare })] : [];
  return <Pane title="Party" note="health, power" {...size} lines={[...lines, ...relics]} />;
}

export function QuestionPane({
  question,
  ...size
}: Size & { readonly question: Confirmation }): ReactElement {
  return (
    <Pane
      title={question.title}
      tone="bright"
      {...size}
      lines={paragraphs([question.text], size.width - 4)}
    />
  );
}

const OUTCOME_PROPS: Readonly<Partial<Record<Outcome['does'], string>>> = {
  heal: 'potion',
  grow: 'sword',
  power: 'sword',
  raise: 'ankh',
  treasure: 'chest',
  torches: 'torch',
  relic: 'relic',
  reward: 'relic',
  lesson: 'scroll',
};

/** The sprite of an offer. A deal looks like the first good thing that comes of it. */
export function offerSprite({ content }: CampaignState, { id }: Offer): Sprite {
  const goods = goodsOf(content, id);
  if ('pupil' in goods) return entrySprite('skills', goods.skill.verb, goods.skill.picture);
  if (!('outcomes' in goods)) return entrySprite('relics', id, goods.picture);
  const props = goods.outcomes.map(({ does, amount }) => amount > 0 && OUTCOME_PROPS[does]);
  return spriteOf('props', props.find(Boolean) || 'event');
}

/** Who or what waits at a place. */
export function placeSprites(state: CampaignState, place: Place): Sprite[] {
  if (place.tile === TILE.blank) return [];
  const group = place.tile === TILE.stairs ? undefined : groupAt(state, place);
  if (group) return group.slice(0, 2).map((id) => monsterSpriteIn(state.content, id));
  const picture = mapEventAt(state, place)?.picture;
  // An event must not pass for another kind of place.
  const isOwn = picture && !['camp', 'shop', 'chest'].includes(picture as string);
  return [pictureSprite('props', isOwn ? picture : roomName(place.tile))];
}

/** The party's relics in as much detail as fits: what each does, or their names, or their number. */
export function relicLines(state: CampaignState, { width, height }: Size): Line[] {
  const relics = heldRelics(state);
  if (relics.length === 0) return [[span('No relics yet.', 'quiet')]];
  const explained = relics.length > height ? [] : relics.map(({ name, about }) => `${name}: ${about}`);
  const forms = [
    explained.flatMap((text) => wrap(say(text, 'gold'), width)),
    paragraphs([`Relics: ${relics.map(({ name }) => name).join(', ')}`], width, 'gold'),
  ];
  return (
    forms.find(({ length }) => length > 0 && length <= height) ??
    paragraphs([`${counted(state.relics.length, 'relic')}; the party's page lists them.`], width, 'gold')
  );
}
