import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Gauge } from '../../../arena/events';
import { rivalOf, type Team, TEAMS } from '../../../arena/species';
import { clamp } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { describeRolls } from '../../../text/arena/blows';
import { healthBar } from '../../graphics/gauges';
import { centred, cut, type Line, lineWidth, padded, span } from '../../graphics/line';
import { shortName } from '../../graphics/lineups';
import { poseOf } from '../../graphics/motion/animation';
import { GONE, STONE } from '../../graphics/motion/cues';
import { type Bout, diceOf, gaugesOf, lastExchange } from '../../graphics/motion/duel';
import { spriteOf } from '../../graphics/sprites';
import { Lines } from '../../kit/lines';
import { type Show, useFrame } from '../../kit/show';
import { type ArenaFigure, ArenaStage } from '../arena-stage';

interface Props extends Size {
  readonly bout: Bout;
  /** The bout before what is being played. */
  readonly settled: Bout;
  readonly show: Show;
}

/** Names, bars and each fighter's dice. */
export const CAPTION_HEIGHT = 4;

function memberOf(bout: Bout, team: Team): ArenaFigure {
  const hasFallen = gaugesOf(bout)[team].strength === 0;
  const isStone = lastExchange(bout)?.blows[rivalOf(team)].kind === 'glare';
  const remains =
    bout.events.at(-1)?.type === 'result'
      ? { sprite: spriteOf('props', 'grave'), facing: undefined }
      : { pose: isStone ? STONE : GONE };
  return {
    id: team,
    species: bout.fighters[team].creature.species,
    tone: hasFallen ? 'quiet' : team,
    facing: team === 'a' ? 'right' : 'left',
    ...(hasFallen && remains),
  };
}

function nameLine({ fighters }: Bout, team: Team, width: number): Line {
  const { name, creature } = fighters[team];
  const type = `, ${creature.species.name}`;
  const saysType = !name.startsWith(creature.species.name) && lineWidth([name, type]) <= width;
  return [span(shortName(name, width), team), span(saysType ? type : '', 'quiet')];
}

function barLine(health: number, settled: Gauge, width: number): Line {
  // One who rises stronger does not give that away before it has.
  const full = Math.max(health, settled.full);
  const number = ` ${String(health).padStart(String(full).length)}/${full}`;
  return [...healthBar(health, full, clamp(width - number.length, 2, 24)), number];
}

function diceLine(bout: Bout, team: Team, width: number): Line {
  const blow = lastExchange(bout)?.blows[team];
  if (!blow) return [];
  const dice = cut(describeRolls(blow), width - 4);
  const isTelling = blow.kind === 'glare' || (blow.kind === 'hit' && blow.damage > 0);
  const name = shortName(bout.fighters[team].name, width - 2 - dice.length);
  return centred([span(`${name}: `, team), span(dice, isTelling ? 'bright' : 'quiet')], width);
}

function Caption({ bout, settled, show, width }: Omit<Props, 'height'>): ReactElement {
  const frame = useFrame(show, (whole) => whole);
  const half = width >> 1;
  const pair = (lineOf: (team: Team) => Line): Line =>
    TEAMS.flatMap((team) => padded(centred(lineOf(team), half), half));
  const lines = [
    pair((team) => nameLine(bout, team, half - 1)),
    pair((team) =>
      barLine(poseOf(frame, team).health ?? gaugesOf(bout)[team].strength, gaugesOf(settled)[team], half - 2),
    ),
    ...TEAMS.map((team) => (poseOf(frame, diceOf(team)).dissolve ? [] : diceLine(bout, team, width))),
  ];
  return <Lines lines={lines} width={width} />;
}

/** The two fighters on the stage, and under them how they stand. */
export const DuelView = memo(function DuelView({ bout, settled, show, width, height }: Props): ReactElement {
  return (
    <Box flexDirection="column">
      <ArenaStage
        members={TEAMS.map((team) => memberOf(bout, team))}
        show={show}
        width={width}
        height={height - CAPTION_HEIGHT}
      />
      <Caption bout={bout} settled={settled} show={show} width={width} />
    </Box>
  );
});
