import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Species } from '../../../arena/species';
import type { Size } from '../../../dungeon/level';
import { DUEL_RULES } from '../../../text/arena/rules';
import { abilitySentences, diceText } from '../../../text/arena/species';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { ART_WIDTH, picture } from '../../draw/art';
import { paragraphs } from '../../draw/line';
import { useGame } from '../../store/store';

const CARD_HEIGHT = 7;

function Card({ species, ...size }: Size & { readonly species: Species }): ReactElement {
  const { name, attack, defense, armor, strength } = species;
  const { width, height } = inside(size);
  const numbers = [
    [`Attack ${diceText(attack)} Defense ${diceText(defense)}`],
    [`Armor ${armor} Strength ${strength}`],
  ];
  return (
    <Pane title={name} tone="accent" {...size} padding={0}>
      <Box>
        <Lines lines={picture(species.id, 'a')} width={ART_WIDTH + 1} />
        <Lines
          lines={[...numbers, ...paragraphs(abilitySentences(species), width - ART_WIDTH + 1, 'gold')]}
          width={width - ART_WIDTH + 1}
          height={height}
        />
      </Box>
    </Pane>
  );
}

export function CreaturesScreen(): ReactElement {
  const body = useBody();
  const species = useGame((state) => state.species);
  const [page, setPage] = useState(0);
  const card = { width: body.width >> 1, height: CARD_HEIGHT };
  const perPage = 2 * Math.floor(body.height / CARD_HEIGHT);
  const pages = Math.ceil(species.length / perPage);
  const shown = species.slice((page % pages) * perPage).slice(0, perPage);
  return (
    <Screen
      title="The creatures"
      status={pages > 1 ? `Page ${(page % pages) + 1} of ${pages}` : ''}
      about={DUEL_RULES}
      bindings={{ page: pages > 1 && ((sign) => setPage((page + sign + pages) % pages)) }}
    >
      <Box flexWrap="wrap">
        {shown.map((entry) => (
          <Card key={entry.id} species={entry} {...card} />
        ))}
        {shown.length < perPage && (
          <Pane title="A duel" {...card} lines={paragraphs([DUEL_RULES], inside(card).width)} />
        )}
      </Box>
    </Screen>
  );
}
