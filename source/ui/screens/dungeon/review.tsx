import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { at, times } from '../../../core/lists';
import type { Moment } from '../../../core/moment';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { isOver } from '../../../dungeon/state';
import { playOn } from '../../../flows/play';
import type { DungeonGame } from '../../../games/dungeon/game';
import type { Recording } from '../../../storage/recording';
import { answerLines, describeCost, type Review } from '../../../text/coach/reports';
import { capitalised } from '../../../text/words';
import { barChart, healthTone } from '../../graphics/gauges';
import { ILLUSTRATIONS } from '../../graphics/illustrations';
import {
  centred,
  cut,
  fit,
  indented,
  type Line,
  paragraphs,
  type Span,
  span,
  widest,
} from '../../graphics/line';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { LIST_INDENT, useList } from '../../kit/list';
import { useIllustration } from '../../kit/pictures';
import { STILL } from '../../kit/show';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { stageLayout } from './fight-layout';
import { sidesOf } from './fight-sides';
import { FightStage } from './fight-stage';
import { layOutText } from './fight-text';
import {
  pageBindings,
  partyIllustration,
  type Scene,
  type SceneProps,
  type Theme,
  useShowsAll,
} from './scene';

export interface ReviewProps {
  readonly recording: Recording;
  readonly review: Review;
}

/** A row of the list: a moment of the run, and what the coach says of it. */
interface Finding {
  readonly title: string;
  readonly tag: Span;
  /** The number of commands before it. */
  readonly move: number;
  /** Its sign under the plot. */
  readonly mark?: string;
  readonly said: readonly string[];
  /** Only where there is a better line to find. */
  readonly answer?: readonly string[];
}

const ABOUT =
  'The coach judges each round by what could be known then, so bad luck is never a mistake. Accuracy is how near your rounds came to its own. Trying again starts a new run, which is not ranked; this one stays as it is.';
const PLOT_LABEL = ' Health ';
/** Under the stage: the monsters' names and bars, and the party. */
const CAPTION_ROWS = 3;
const NOTE_ROWS = 2;

function choiceFinding({ move, better, why }: NonNullable<Review['choice']>): Finding {
  const found = { move, mark: '?', said: [why] };
  return better.length > 0
    ? { ...found, title: 'A choice on the way', tag: span('doubtful', 'gold') }
    : { ...found, title: 'A fight against the odds', tag: span('as good as lost', 'gold') };
}

function findingsOf({ moments, choice, best, summary, luck }: Review, last: number): Finding[] {
  return [
    ...moments.map((moment, place) => ({
      ...moment,
      tag: span(describeCost(moment), 'bad'),
      mark: String(place + 1),
      said: [moment.teaser],
      answer: answerLines(moment),
    })),
    ...(choice ? [choiceFinding(choice)] : []),
    ...(best ? [{ ...best, tag: span('best played', 'good'), mark: '*', said: [best.why] }] : []),
    { title: 'The whole run', tag: span('skill and luck', 'quiet'), move: last, said: [summary, luck.why] },
  ];
}

export function DungeonReview({
  recording,
  review,
  theme,
}: ReviewProps & { readonly theme: Theme }): ReactElement {
  const body = useBody();
  const { width } = body;
  const last = recording.length - 1;
  const findings = useMemo(() => findingsOf(review, last), [review, last]);
  const [answered, setAnswered] = useState<number>();
  const canRetry = (finding: Finding): boolean => finding.mark !== undefined;
  const tagWidth = Math.min(width >> 1, widest(findings.map(({ tag }) => tag.text)));
  const list = useList<Finding>({
    items: findings,
    width,
    line: ({ title, tag }) => [`${fit(title, Math.min(70, width - tagWidth - LIST_INDENT - 3))}  `, tag],
    // A number or a click first shows its moment, since trying again starts a new run.
    onSelect(finding): void {
      if (finding !== marked) list.mark(findings.indexOf(finding));
      else if (canRetry(finding)) actions.choose(() => playOn(recording, finding.move));
    },
  });
  const marked: Finding = list.marked ?? at(findings, 0);
  const answer = answered === marked.move && marked.answer;
  const game = recording.game as DungeonGame;
  const moment = useMemo(
    () => recording.momentAt(marked.move) as Moment<DungeonFrame>,
    [recording, marked.move],
  );
  const scene: Scene = { game, theme, moment, turn: 0, log: [], show: STILL };
  const words = indented(paragraphs(answer || marked.said, width - 2));
  const plotRows = body.height >= 36 ? 5 : body.height >= 28 ? 3 : 1;
  const plot = healthPlot(review.health, findings, marked, width, plotRows);
  const rows = body.height - plot.length - findings.length - words.length;
  const end = (recording.momentAt(last).frame as DungeonFrame).state;
  const result =
    end.phase === 'won' ? 'won' : `${isOver(end) ? 'lost' : 'unfinished'}: ${game.words.whereabouts(end)}`;
  return (
    <Screen
      title={`Review · accuracy ${Math.round(review.accuracy)}%`}
      status={capitalised(`${result} · Seed ${end.seed}`)}
      about={ABOUT}
      bindings={{
        ...list.bindings,
        select: canRetry(marked) && list.bindings.select,
        answer: marked.answer !== undefined && (() => setAnswered(answer ? undefined : marked.move)),
        explain: pageBindings(scene).explain,
      }}
      labels={{ select: 'try it again', answer: answer ? 'hide the answer' : 'show the answer' }}
    >
      <Lines lines={plot} width={width} />
      {list.element}
      <Box height={rows} flexDirection="column" justifyContent="center">
        <MomentView scene={scene} rows={rows} />
      </Box>
      <Lines lines={words} width={width} />
    </Screen>
  );
}

/** The party's health from the first move to the last, over a row with the findings' signs. */
function healthPlot(
  health: readonly number[],
  findings: readonly Finding[],
  marked: Finding,
  width: number,
  rows: number,
): Line[] {
  const columns = width - PLOT_LABEL.length - 1;
  const columnOf = (move: number): number => Math.floor((move * columns) / health.length);
  const moveAt = (column: number): number => Math.floor((column * health.length) / columns);
  // The lowest of the moves that share a column, so that no dip is lost.
  const levels = times(
    columns,
    (column) =>
      Math.min(...health.slice(moveAt(column), Math.max(moveAt(column + 1), moveAt(column) + 1))) / 100,
  );
  const signs = times(columns, () => span(' '));
  for (const finding of findings) {
    const free = signs.findIndex(
      ({ text }, column) =>
        text === ' ' && column >= Math.min(columnOf(finding.move), columns - findings.length),
    );
    if (finding.mark && free >= 0)
      signs[free] = span(finding.mark, finding === marked ? 'marked' : finding.tag.tone);
  }
  const indent = ' '.repeat(PLOT_LABEL.length);
  return [
    ...barChart(levels, rows).map((line, row) => [
      row === rows - 1 ? span(PLOT_LABEL, 'quiet') : indent,
      ...line,
    ]),
    [indent, ...signs],
  ];
}

/** The stage as it stood, with the monsters' plans and the party's health, as far as these rows allow. */
function MomentView({ scene, rows }: SceneProps & { readonly rows: number }): ReactElement {
  const screen = useBody();
  const { width } = screen;
  const hasPictures = usePictures();
  const showsAll = useShowsAll();
  const { state } = scene.moment.frame;
  const outside = state.party.size > 0 ? partyIllustration(scene.theme, state) : ILLUSTRATIONS.camp();
  const illustration = useIllustration(state.fight ? undefined : outside, { width, height: rows - 1 });
  const party: Line = state.party.members.flatMap(({ name, health, maxHealth }) => [
    ` ${cut(name, 9)} `,
    span(`${health}/${maxHealth} `, healthTone(health, maxHealth)),
  ]);
  if (!state.fight || rows < CAPTION_ROWS)
    return <Lines lines={[...illustration, centred(party, width)]} width={width} />;
  const sides = sidesOf(scene, false);
  const sprites = sides.monsters.map(({ body }) => scene.theme.spriteOf(state, body.who));
  const room = rows - CAPTION_ROWS - NOTE_ROWS;
  const layout = stageLayout(screen, hasPictures, sides.members.length, sprites, room);
  const { notes } = layOutText(
    { ...sides, members: [] },
    undefined,
    { width, height: NOTE_ROWS },
    layout.monsters.column,
    showsAll,
  );
  // One box: centred on half a row, a box is rounded down the screen and text up it, and the two would overlap.
  return (
    <Box flexDirection="column">
      <FightStage
        {...{ scene, sides, layout }}
        notes={notes.map((lines) => lines.slice(0, rows - CAPTION_ROWS))}
      />
      <Lines lines={[centred(party, width)]} width={width} />
    </Box>
  );
}
