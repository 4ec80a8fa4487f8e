import { type ReactElement, useState } from 'react';
import type { Species } from '../../../arena/species';
import { clamp, times } from '../../../core/lists';
import { DUEL_RULES } from '../../../text/arena/rules';
import { abilityTags, diceText, speciesNotes } from '../../../text/arena/species';
import { withBestiary } from '../../../text/input/species-names';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useScroll } from '../../components/scroll';
import { usePictures } from '../../components/use-pictures';
import { centred, cut, type Line, padded, paragraphs, span, widest, wrap } from '../../draw/line';
import { scaleFor } from '../../pictures/stage';
import { useGame } from '../../store/store';
import { Cast } from '../tournament/cast';

const CARD = { width: 16, height: 6 };
/** What a card needs beside a sum of dice. */
const LABEL_WIDTH = 9;
const NOTES_HEIGHT = 9;
/** Creatures grow only while a page holds this many. */
const FEWEST = 5;

function cardLines(species: Species, width: number): Line[] {
  const row = (label: string, value: string): Line => {
    const shown = cut(value, width - label.length - 2);
    return [span(label.padEnd(Math.max(label.length + 1, 12 - shown.length)), 'quiet'), shown];
  };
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
export function CreaturesScreen(): ReactElement {
  const body = useBody();
  const species = withBestiary(useGame((state) => state.species));
  const [page, setPage] = useState(0);
  const spare = body.height - CARD.height - NOTES_HEIGHT;
  const scale = usePictures() ? scaleFor(body.width, spare, FEWEST) : 1;
  const stage = { width: body.width, height: Math.min(spare, 13 * scale) };
  const cardWidth =
    LABEL_WIDTH + widest(species.flatMap(({ attack, defense }) => [attack, defense].map(diceText)));
  const fitting = Math.max(1, Math.floor(body.width / cardWidth));
  const places = Math.min(
    fitting,
    clamp(Math.floor(body.width / (CARD.width * scale)), FEWEST, species.length),
  );
  const pages = Math.ceil(species.length / places);
  const shown = species.slice((page % pages) * places).slice(0, places);

  const cards = shown.map((each) => cardLines(each, Math.floor(body.width / places)));
  const pane = { width: body.width, height: body.height - stage.height - CARD.height };
  const { width } = inside(pane);
  const notes = [
    ...shown.flatMap((each) => wrap({ text: `${each.name} · ${speciesNotes(each)}` }, width)),
    ...paragraphs([DUEL_RULES], width, 'quiet'),
  ];
  const scroll = useScroll(
    { items: notes, count: notes.length, linesOf: (line: Line) => [line] },
    inside(pane),
    true,
  );
  return (
    <Screen
      title="The creatures"
      status={pages > 1 ? `Page ${(page % pages) + 1} of ${pages}` : ''}
      about={DUEL_RULES}
      labels={{ page: 'more' }}
      bindings={{
        page: pages > 1 && ((sign) => setPage((page + sign + pages) % pages)),
        scroll: scroll.bindings.scroll,
        wheel: scroll.bindings.wheel,
      }}
    >
      <Cast members={shown.map((each) => ({ species: each, tone: 'a' }))} places={places} {...stage} />
      <Lines
        lines={times(CARD.height, (row) => cards.flatMap((card) => card[row] ?? []))}
        width={body.width}
      />
      <Pane title="Abilities, and a duel" note={scroll.note} {...pane} lines={scroll.lines} />
    </Screen>
  );
}
