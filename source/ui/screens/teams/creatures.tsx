import { type ReactElement, useState } from 'react';
import type { Species } from '../../../arena/species';
import { at, clamp, runsOf, times } from '../../../core/lists';
import { withBestiary } from '../../../import/species-names';
import { DUEL_RULES } from '../../../text/arena/narrator';
import { abilityTags, diceText, speciesNotes } from '../../../text/arena/species';
import { centred, cut, type Line, padded, paragraphs, span, widest, wrap } from '../../graphics/line';
import { scaleFor } from '../../graphics/stage';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { scrollable, useScroll } from '../../kit/scroll';
import { ArenaStage } from '../arena-stage';
import { Screen } from '../screen';

const CARD = { width: 16, height: 6 };
const NOTES_HEIGHT = 9;
/** Creatures grow only while a page holds this many. */
const FEWEST = 5;

/** What its numbers need, with their labels. */
function numbersWidth({ attack, defense }: Species): number {
  return Math.max(CARD.width - 4, 'Defense '.length + widest([attack, defense].map(diceText)));
}

/** Pages of up to `most` cards. One with a long sum of dice on it holds fewer. */
function paged(species: readonly Species[], most: number, width: number): Species[][] {
  const fit = (cards: readonly Species[]): boolean =>
    cards.length <= most && cards.every((card) => (numbersWidth(card) + 1) * cards.length <= width);
  return runsOf(species, (page, next) => fit([...page, next]));
}

function cardLines(species: Species, width: number): Line[] {
  const row = (label: string, value: string): Line => [
    span(label.padEnd(numbersWidth(species) - value.length), 'quiet'),
    value,
  ];
  return [
    [span(cut(species.name, width - 1), 'accent')],
    row('Attack', diceText(species.attack)),
    row('Defense', diceText(species.defense)),
    row('Armor', String(species.armor)),
    row('Strength', String(species.strength)),
    [span(cut(abilityTags(species, width - 1), width - 1), 'gold')],
  ].map((line) => padded(centred(line, width), width));
}

/** The creatures stand in a row, each over its numbers. */
export function CreaturesScreen({ species }: { readonly species: readonly Species[] }): ReactElement {
  const [page, setPage] = useState(0);
  return <CreatureCards key={page} species={withBestiary(species)} page={page} setPage={setPage} />;
}

interface CardsProps {
  readonly species: readonly Species[];
  readonly page: number;
  readonly setPage: (page: number) => void;
}

function CreatureCards({ species, page, setPage }: CardsProps): ReactElement {
  const body = useBody();
  const spare = body.height - CARD.height - NOTES_HEIGHT;
  const scale = usePictures() ? scaleFor(body.width, spare, FEWEST) : 1;
  const stage = { width: body.width, height: Math.min(spare, 13 * scale) };
  const most = clamp(Math.floor(body.width / (CARD.width * scale)), FEWEST, species.length);
  const all = paged(species, most, body.width);
  const pages = all.length;
  const shown = at(all, page % pages);

  const cards = shown.map((each) => cardLines(each, Math.floor(body.width / shown.length)));
  const pane = { width: body.width, height: body.height - stage.height - CARD.height };
  const { width } = inside(pane);
  const notes = [
    ...shown.flatMap((each) => wrap({ text: `${each.name} · ${speciesNotes(each)}` }, width)),
    ...paragraphs([DUEL_RULES], width, 'quiet'),
  ];
  const scroll = useScroll(scrollable(notes), inside(pane), true);
  return (
    <Screen
      title="The creatures"
      status={pages > 1 ? `Page ${(page % pages) + 1} of ${pages}` : ''}
      about={DUEL_RULES}
      bindings={{
        page: pages > 1 && ((sign) => setPage((page + sign + pages) % pages)),
        scroll: scroll.bindings.scroll,
        wheel: scroll.bindings.wheel,
      }}
    >
      <ArenaStage members={shown.map((each) => ({ species: each, tone: 'a' }))} {...stage} />
      <Lines
        lines={times(CARD.height, (row) => cards.flatMap((card) => card[row] ?? []))}
        width={body.width}
      />
      <Pane title="Abilities, and a duel" note={scroll.note} {...pane} lines={scroll.lines} />
    </Screen>
  );
}
