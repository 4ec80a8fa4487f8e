import type { ClassicState } from '../../../classic/state';
import { at } from '../../../core/lists';
import type { Frame } from '../../../core/moment';
import type { DungeonEvent } from '../../../dungeon/events';
import { countTiles, TILE } from '../../../dungeon/level';
import { actingMember } from '../../../dungeon/state';
import { say } from '../../../text/words';
import { type Line, span } from '../../draw/line';
import type { Look } from '../dungeon/scene';
import { dungeonScreens } from '../dungeon/screens';
import { ExploreScreen } from './explore';
import { FightScreen } from './fight';

const LEVELS = [
  { place: 'dungeon', greeting: 'Level 1: torchlight and cut stone.' },
  { place: 'caves', greeting: 'Level 2: the caves, lit by cold crystals.' },
];
/** So that four Fighters look like four people. */
const FIGHTERS = ['fighter', 'fighter-2', 'fighter-3', 'fighter-4'];

const look: Look<Frame<ClassicState>> = {
  placeOf: ({ depth }) => LEVELS[depth]?.place ?? '',
  artOf: ({ kind, id }) => (kind === 'fighter' ? at(FIGHTERS, Math.abs(id) % FIGHTERS.length) : kind),
  greeting: ({ events, frame }) =>
    (events as readonly DungeonEvent[]).some(({ type }) => type === 'stairs')
      ? LEVELS[frame.state.depth]?.greeting
      : undefined,
  mapNotes: leftToClear,
  turnTitle(state) {
    const actor = actingMember(state);
    return `${actor.name} ${actor.moveName(state).toLowerCase()}s`;
  },
  partyNote: () => 'health, power',
  notesOn: () => ({
    member: ({ title, power }) => ({ outlook: say(`${String(power).padStart(2)}  ${title}`), tags: [] }),
    monster: ({ power, reward }) => ({ outlook: say(`power ${power}, reward ${reward}`, 'quiet'), tags: [] }),
  }),
  missIsCharm: false,
};

export const classicScreens = dungeonScreens(look, { explore: ExploreScreen, combat: FightScreen });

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
