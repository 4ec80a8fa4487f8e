import { Box } from 'ink';
import type { ReactElement } from 'react';
import { beastOf, type DraftTable } from '../../../arena/draft/series';
import { TEAMS } from '../../../arena/species';
import type { Size } from '../../../dungeon/level';
import { COLOURS } from '../../graphics/colour';
import { ArenaStage } from '../tournament/cast';

interface Props extends Size {
  readonly table: DraftTable;
}

/** The two teams face each other, in the order of buying. */
export function TeamsStage({ table, width, height }: Props): ReactElement {
  return (
    <Box>
      {TEAMS.map((team) => (
        <ArenaStage
          key={team}
          members={table.teams[team].map((type) => ({
            species: beastOf(table, type).species,
            tone: team,
            facing: team === 'a' ? 'right' : 'left',
          }))}
          places={table.content.terms.teamSize}
          width={team === 'a' ? width >> 1 : width - (width >> 1)}
          height={height}
        />
      ))}
    </Box>
  );
}

/** The creatures for sale, each under its price. */
export function MarketStage({ table, marked, ...size }: Props & { readonly marked: string }): ReactElement {
  const members = table.market.map((type) => {
    const { species, price } = beastOf(table, type);
    const isMarked = type === marked;
    const text = `${isMarked ? '▸ ' : ''}${price} gold`;
    return {
      species,
      tone: isMarked ? 'bright' : 'quiet',
      label: { text, colour: isMarked ? COLOURS.white : COLOURS.gold },
    } as const;
  });
  return <ArenaStage members={members} {...size} />;
}
