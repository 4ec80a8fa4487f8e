import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type DraftTable, listingOf, scoreOf } from '../../../arena/draft/series';
import { type Team, TEAMS } from '../../../arena/species';
import { clamp, times } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import type { Bindings } from '../../../flows/commands';
import { creatureName, DRAFT_IDEA, draftRules } from '../../../text/draft/table';
import type { Message } from '../../../text/words';
import { COLOURS } from '../../graphics/colour';
import { cut, indented, type Line, paragraphs, span } from '../../graphics/line';
import { ART_WIDTH } from '../../graphics/sprites';
import { useBody } from '../../kit/display';
import type { Labels } from '../../kit/keys/legend';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { actions } from '../../store/store';
import { ArenaStage } from '../arena-stage';
import { Screen } from '../screen';
import { adviceLines, fighterLine, numberLines, warningLines } from './lines';

interface TableViewProps {
  readonly table: DraftTable;
  /** The side from which the marked creature is judged. */
  readonly team: Team;
  readonly marked: string;
  readonly log: readonly Message[];
  /** The pane in which the choice is made. */
  readonly title: string;
  readonly children: ReactNode;
  /** What the bottom pane shows in the place of the marked creature's counters. */
  readonly advice?: { readonly title: string; readonly lines: readonly Line[] };
}

const CHOICE = { width: 44, height: 10 };
const ADVICE_HEIGHT = 6;
const NUMBERS_WIDTH = 16;
/** What a team's border needs besides its name. */
const TITLE_ROOM = 28;
const MARKET_HEIGHT = 9;
const STAGE = { least: 7, most: 16 };

/** The room inside the pane in which the choice is made. */
export const CHOICE_WIDTH = inside(CHOICE).width;

/** A larger window shows the teams on a stage, then a larger portrait, the market on a stage too, and the log. */
function layoutFor(
  body: Size,
  table: DraftTable,
): Record<'stage' | 'team' | 'market' | 'card' | 'log', Size> {
  const { teamSize, marketSize } = table.content.terms;
  const spare = body.height - (teamSize + 2) - CHOICE.height - ADVICE_HEIGHT;
  const isWide = body.width >= Math.max(2 * teamSize, marketSize) * ART_WIDTH;
  const isOrdering = table.phase === 'order';
  const share = Math.floor(spare / (isOrdering ? 1.5 : 3));
  const stage = isWide && spare >= STAGE.least ? clamp(share, STAGE.least, STAGE.most) : 0;
  const hasMarket = stage > 0 && !isOrdering && spare - stage >= MARKET_HEIGHT;
  const market = hasMarket ? Math.max(MARKET_HEIGHT, stage) : 0;
  const height = CHOICE.height + spare - stage - market;
  const beside = body.width - CHOICE.width;
  const log = beside >= 76 ? Math.floor(beside * 0.45) : 0;
  return {
    stage: { ...body, height: stage },
    market: { ...body, height: market },
    team: { width: body.width >> 1, height: teamSize + 2 },
    card: { width: beside - log, height },
    log: { width: log, height },
  };
}

/** Both teams, the choice at hand, and the marked creature with whom it beats and fears. */
function TableView({ table, team, marked, log, title, children, advice }: TableViewProps): ReactElement {
  const body = useBody();
  const { teams, players, gold, content } = table;
  const { teamSize, winsNeeded } = content.terms;
  const layout = layoutFor(body, table);
  const widthOf = (side: Team): number => (side === 'a' ? layout.team.width : body.width - layout.team.width);
  const card = inside(layout.card);
  const teamLines = (side: Team): Line[] =>
    side === team && teams[side].length === 0
      ? paragraphs([DRAFT_IDEA], inside(layout.team).width, 'gold')
      : times(teamSize, (place) => {
          const type = teams[side][place];
          return type ? fighterLine(table, type, side === team ? undefined : marked) : [span('-', 'quiet')];
        });
  const warning = warningLines(table, team, marked, card.width);
  return (
    <>
      {layout.stage.height > 0 && <TeamsStage table={table} {...layout.stage} />}
      <Box>
        {TEAMS.map((side) => (
          <Pane
            key={side}
            title={`${cut(players[side].name, widthOf(side) - TITLE_ROOM)} · ${gold[side]} gold`}
            tone={side}
            note={`${scoreOf(table)[side]}/${winsNeeded} wins`}
            width={widthOf(side)}
            height={layout.team.height}
            lines={teamLines(side)}
          />
        ))}
      </Box>
      {layout.market.height > 0 && <MarketStage table={table} marked={marked} {...layout.market} />}
      <Box>
        <Pane title={title} tone={table.turn ?? team} width={CHOICE.width} height={layout.card.height}>
          {children}
        </Pane>
        <Pane title={creatureName(table, marked)} {...layout.card}>
          <Box>
            <ArenaStage
              members={[{ species: listingOf(table, marked).species, tone: team }]}
              width={card.width - NUMBERS_WIDTH - 1}
              height={card.height - warning.length}
            />
            <Lines lines={indented(numberLines(table, marked))} width={NUMBERS_WIDTH + 1} />
          </Box>
          <Lines lines={warning} width={card.width} />
        </Pane>
        {layout.log.width > 0 && (
          <Pane
            title="So far"
            {...layout.log}
            lines={log
              .slice(-card.height)
              .flatMap(({ text, tone }) => paragraphs([text], inside(layout.log).width, tone))
              .slice(-card.height)}
          />
        )}
      </Box>
      <Pane
        title={advice?.title ?? `${creatureName(table, marked)} against those on the table`}
        width={body.width}
        height={ADVICE_HEIGHT}
        lines={advice?.lines ?? adviceLines(table, team, marked, inside(body).width)}
      />
    </>
  );
}

interface StageProps extends Size {
  readonly table: DraftTable;
}

/** The two teams face each other, in the order of buying. */
function TeamsStage({ table, width, height }: StageProps): ReactElement {
  return (
    <Box>
      {TEAMS.map((team) => (
        <ArenaStage
          key={team}
          members={table.teams[team].map((type) => ({
            species: listingOf(table, type).species,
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
function MarketStage({ table, marked, ...size }: StageProps & { readonly marked: string }): ReactElement {
  const members = table.market.map((type) => {
    const { species, price } = listingOf(table, type);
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

/** What every turn's screen is given. */
export type DraftTurn = Pick<TableViewProps, 'table' | 'team' | 'log'>;

interface ScreenProps extends TableViewProps {
  readonly bindings: Bindings;
  readonly labels?: Labels;
}

/** The table in its frame, with the latest news in the heading. */
export function DraftTableScreen({ bindings, labels, ...view }: ScreenProps): ReactElement {
  const { table, log } = view;
  const messages = (): void =>
    actions.showPage({ title: 'The series so far', messages: log, startAtEnd: true });
  return (
    <Screen
      title={`Draft · Match ${table.results.length + 1}`}
      status={log.at(-1)?.text}
      about={draftRules(table.content.terms)}
      bindings={{ ...bindings, messages }}
      labels={labels}
    >
      <TableView {...view} />
    </Screen>
  );
}
