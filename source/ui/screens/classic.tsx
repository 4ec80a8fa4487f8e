import { type ReactElement, useMemo } from 'react';
import type { ClassicState } from '../../classic/rules';
import { at } from '../../core/lists';
import type { Frame } from '../../core/moment';
import { formatAction } from '../../dungeon/actions';
import { fleeChance } from '../../dungeon/combat';
import { PARTY_LIMIT } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import { countTiles, TILE } from '../../dungeon/level';
import { actingMember } from '../../dungeon/state';
import { previewClassic } from '../../text/classic';
import { say } from '../../text/words';
import { type Line, span } from '../graphics/line';
import { spriteOf } from '../graphics/sprites';
import { actions } from '../store/store';
import { FightView, TURN_ROWS } from './dungeon/fight-view';
import { MapView, walkTo } from './dungeon/map-view';
import { binding, headingOf, pageBindings, type SceneProps, type Theme } from './dungeon/scene';
import { dungeonScreens } from './dungeon/screens';
import { type TargetChoice, useTargets } from './dungeon/targets';
import { Screen } from './screen';

/** No target ever has this number, so a slain monster's never becomes Flee. */
const FLEE_NUMBER = PARTY_LIMIT + 1;

function ClassicMapScreen({ scene }: SceneProps): ReactElement {
  const { state } = scene.moment.frame;
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${scene.game.words.goal(state)}`}
      labels={{ back: 'menu' }}
      bindings={{
        move: (way) => actions.act(way),
        explore: binding(scene, 'explore'),
        ...pageBindings(scene),
      }}
    >
      <MapView scene={scene} onTile={(point) => walkTo(state, point)} />
    </Screen>
  );
}

function choicesIn({ state, actions }: Frame<ClassicState>): TargetChoice[] {
  const aimed = actingMember(state)
    .targets(state)
    .map((target, index) => {
      const action = { verb: 'target', target: index + 1 };
      const command = formatAction(action);
      return { command, target, isDefault: command === actions[0], preview: previewClassic(state, action) };
    });
  return [
    ...aimed,
    {
      command: 'flee',
      number: FLEE_NUMBER,
      preview: { text: `Flee (${fleeChance(state)}%)`, kills: 0, events: [] },
    },
  ];
}

function ClassicFightScreen({ scene }: SceneProps<Frame<ClassicState>>): ReactElement {
  const { frame } = scene.moment;
  const actor = actingMember(frame.state);
  const targets = useTargets(
    useMemo(() => choicesIn(frame), [frame]),
    TURN_ROWS,
    scene.turn,
  );
  const move = actor.moveName(frame.state).toLowerCase();
  return (
    <Screen
      {...headingOf(scene)}
      about="Each member takes a turn, then the monsters do. The list opens on a sensible target, so Enter alone plays well."
      labels={{ select: targets.aim.target ? move : 'flee', back: 'menu' }}
      bindings={{
        ...targets.bindings,
        auto: binding(scene, 'auto'),
        flee: binding(scene, 'flee'),
        ...pageBindings(scene, targets.overflow?.messages),
      }}
    >
      <FightView scene={scene} {...targets.aim} banner={targets.overflow && [targets.overflow.line]}>
        {targets.element}
      </FightView>
    </Screen>
  );
}

const LEVELS = [
  { place: 'dungeon', greeting: 'Level 1: torchlight and cut stone.' },
  { place: 'caves', greeting: 'Level 2: the caves, lit by cold crystals.' },
];
/** Four sprites, so that four Fighters look like four people. */
const FIGHTERS = ['fighter', 'fighter-2', 'fighter-3', 'fighter-4'];

const classicTheme: Theme<Frame<ClassicState>> = {
  sceneryOf: ({ depth }) => LEVELS[depth]?.place ?? '',
  spriteOf: (_, { side, kind, id }) =>
    spriteOf(
      side === 'party' ? 'heroes' : 'monsters',
      kind === 'fighter' ? at(FIGHTERS, Math.abs(id) % FIGHTERS.length) : kind,
    ),
  greeting: ({ events, frame }) =>
    (events as readonly DungeonEvent[]).some(({ type }) => type === 'stairs')
      ? LEVELS[frame.state.depth]?.greeting
      : undefined,
  mapNotes: leftToClear,
  turnTitle(state) {
    const actor = actingMember(state);
    return `${actor.name} ${actor.moveName(state).toLowerCase()}s`;
  },
  notesOn: () => ({
    heading: 'health, power',
    member: ({ title, power }) => ({ outlook: say(`${String(power).padStart(2)}  ${title}`), tags: [] }),
    monster: ({ power, reward }) => ({ outlook: say(`power ${power}, reward ${reward}`, 'quiet'), tags: [] }),
  }),
  missIsDodge: false,
};

export const classicScreens = dungeonScreens(classicTheme, {
  explore: ClassicMapScreen,
  combat: ClassicFightScreen,
});

function leftToClear({ levels, depth }: ClassicState): Line[] {
  const columns = (label: string, ...counts: (string | number)[]): string =>
    label.padEnd(14) + counts.map((count) => String(count).padStart(6)).join('');
  return [
    [span(columns('Left to clear', TILE.monster, TILE.treasure), 'quiet')],
    ...levels.map((level, index): Line => {
      const label = `Level ${index + 1}${index === depth ? ' (here)' : ''}`;
      const text = columns(label, countTiles([level], TILE.monster), countTiles([level], TILE.treasure));
      return [span(text, index === depth ? undefined : 'quiet')];
    }),
  ];
}
