import { type ReactElement, useState } from 'react';
import type { Species } from '../../../arena/species';
import { clamp, times } from '../../../core/lists';
import { DUEL_RULES } from '../../../text/arena/rules';
import { abilitySentences, abilityTags, diceText } from '../../../text/arena/species';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useScroll } from '../../components/scroll';
import { usePictures } from '../../components/use-pictures';
import { centred, cut, type Line, padded, paragraphs, span, wrap } from '../../draw/line';
import { scaleFor } from '../../pictures/stage';
import { useGame } from '../../store/store';
import { Cast } from './cast';

const CARD = { width: 16, height: 6 };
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
    [span(cut(abilityTags(species), width - 1), 'gold')],
  ].map((line) => padded(centred(line, width), width));
}

/** The creatures stand in a row, each over its numbers. */
export function CreaturesScreen(): ReactElement {
  const body = useBody();
  const species = useGame((state) => state.species);
  const [page, setPage] = useState(0);
  const spare = body.height - CARD.height - NOTES_HEIGHT;
  const scale = usePictures() ? scaleFor(body.width, spare, FEWEST) : 1;
  const stage = { width: body.width, height: Math.min(spare, 13 * scale) };
  const places = clamp(Math.floor(body.width / (CARD.width * scale)), FEWEST, species.length);
  const pages = Math.ceil(species.length / places);
  const shown = species.slice((page % pages) * places).slice(0, places);

  const cards = shown.map((each) => cardLines(each, Math.floor(body.width / places)));
  const pane = { width: body.width, height: body.height - stage.height - CARD.height };
  const { width } = inside(pane);
  const abilities = shown.flatMap((each) => abilitySentences(each).map((text) => `${each.name} · ${text}`));
  const notes = [
    ...abilities.flatMap((text) => wrap({ text, tone: 'gold' }, width)),
    ...paragraphs([DUEL_RULES], width),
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
      bindings={{
        page: pages > 1 && ((sign) => setPage((page + sign + pages) % pages)),
        scroll: scroll.bindings.scroll,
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
