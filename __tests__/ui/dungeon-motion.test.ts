import { expect, test } from '@jest/globals';
import { times } from '../../source/core/lists';
import { monstersOf } from '../../source/dungeon/state';
import { describeEvents } from '../../source/text/campaign/log';
import { mergeAlike } from '../../source/text/dungeon/log';
import { lightnessOf } from '../../source/ui/graphics/colour';
import { healthBar } from '../../source/ui/graphics/gauges';
import { cellsOf, type Span } from '../../source/ui/graphics/line';
import { mapDrawer, viewportFor } from '../../source/ui/graphics/map';
import { durationOf, frameAt, poseOf } from '../../source/ui/graphics/motion/animation';
import { LONGEST_MS } from '../../source/ui/graphics/motion/cues';
import { fightCues, figureId, PARTY, walkCues } from '../../source/ui/graphics/motion/dungeon';
import { SPRITE_SIZE, spriteOf } from '../../source/ui/graphics/sprites';
import { letterTiles, stoneTiles } from '../../source/ui/graphics/tiles';
import { sidesOf } from '../../source/ui/screens/dungeon/fight-sides';
import { stageLayout } from '../../source/ui/screens/dungeon/fight-layout';
import { indexed, nearestColour } from '../../source/ui/terminal/colours';
import { Painter } from '../../source/ui/terminal/painter';
import { commandsIn, onMap, play, seeds, skirmish, who, withHealth } from '../support/dungeon';

function shown(start, command: string) {
  const { state, events } = play(start, command);
  const cues = fightCues(events, [...start.party.members, ...monstersOf(start)], true);
  /** A figure's pose a little way into one of the cues. */
  const pose = (name: string, cue: number, ms = 0) =>
    poseOf(frameAt(cues, durationOf(cues.slice(0, cue)) + ms), figureId(who(start, name).who));
  return { cues, state, events, pose };
}

test('the monsters lunge one after another, and a bar holds until each blow lands', () => {
  const { cues, pose } = shown(skirmish('mage', 'goblin rat'), 'target 1');
  expect(cues).toHaveLength(3);
  expect(
    ['Ysolde', 'Goblin', 'Rat'].map((name) => [0, 1, 2].findIndex((cue) => pose(name, cue, 50).reach)),
  ).toEqual([0, 1, 2]);
  expect([0, 1, 2].map((cue) => pose('Ysolde', cue).health)).toEqual([20, 20, 15]);
  expect(pose('Ysolde', 2, 150).remark).toBe('-3');
});

test('a sweep is one cue, and those whom it kills stand until they fall together', () => {
  const start = withHealth(withHealth(skirmish('mage bard', 'rat rat ogre'), 'Rat', 1), 'Rat B', 1);
  const { cues, pose, events } = shown(start, 'blaze');
  expect([cues.length, cues.at(-1).eventsShown]).toEqual([2, events.length]);
  expect([pose('Rat', 0).dissolve, pose('Rat B', 0).dissolve]).toEqual([0, 0]);
  expect(pose('Rat', 1, 150).dissolve).toBe(pose('Rat B', 1, 150).dissolve);
});

test('Glare turns to stone, a dodge is a step back, and Hogwarts fills the bar again', () => {
  expect(shown(skirmish('fighter', 'medusa'), 'target 1').pose('Brom', 1, 300).stone).toBeGreaterThan(0.5);
  const charmed = seeds(9)
    .map((seed) => shown(skirmish('fighter mage', 'vampire', [], seed), 'target 1'))
    .find(({ events }) => !events[0].hit);
  expect(charmed.pose('Vampire', 0, 200)).toMatchObject({ advance: -3 });
  const { pose } = shown(withHealth(skirmish('fighter mage', 'harry-potter'), 'Harry Potter', 1), 'target 1');
  expect([pose('Harry Potter', 1).health, pose('Harry Potter', 2, 120).health > 0]).toEqual([0, true]);
});

test('no cue of a whole fight takes longer than the limit, and each starts from the health that the last left', () => {
  let state = skirmish('ranger mage rogue fighter healer', 'necromancer spider troll thornback', [
    'powder-keg',
    'storm-flask',
  ]);
  for (let turn = 0; state.fight; turn++) {
    const choices = commandsIn(state).filter((command) => !/flee|auto|undo/.test(command));
    const next = shown(state, choices[turn % choices.length]);
    expect(Math.max(0, ...next.cues.map(({ ms }) => ms))).toBeLessThanOrEqual(LONGEST_MS);
    for (const { name, health } of [...state.party.members, ...monstersOf(state)])
      expect(next.pose(name, 0).health ?? health).toBe(health);
    ({ state } = next);
  }
});

test('an explore shows its walk, and a single step needs none', () => {
  const start = onMap('X....T .....S');
  const cues = walkCues(play(start, 'explore').events);
  expect([0, durationOf(cues) - 1].map((ms) => poseOf(frameAt(cues, ms), PARTY).stepsLeft)).toEqual([4, 1]);
  expect(walkCues(play(start, 'right').events)).toEqual([]);
  expect(frameAt(cues, 0).eventsShown).toBe(0);
});

test('under fog the floor dims with its distance from the party, whose tile is the brightest', () => {
  const grid = ['............'];
  const draw = mapDrawer(
    stoneTiles('cellars', 24),
    viewportFor({ width: 12, height: 1 }, { width: 24, height: 1 }),
  );
  const [line] = draw({ grid, party: { x: 0, y: 0 }, pose: {}, isDark: true, hidden: 0 });
  const [party, near, middle, far] = [0, 1, 4, 9].map((x) => lightnessOf(line[x].back));
  expect([party > 2 * near, near > middle, middle > far]).toEqual([true, true, true]);
});

test.each(['dungeon', 'caves'])('no step on the open floor of the %s sends 200 bytes', (place) => {
  const grid = times(8, () => '.'.repeat(12));
  const room = { width: 48, height: 16 };
  const draw = mapDrawer(stoneTiles(place, 24), viewportFor({ width: 12, height: 8 }, room));
  const painter = new Painter({ depth: 24, unicode: true });
  const bytesTo = (x: number, y: number) => {
    const lines = draw({ grid, party: { x, y }, pose: {}, isDark: false, isWalled: true, hidden: 0 });
    return Buffer.byteLength(
      painter.paint(
        lines.map((line) => cellsOf(line, room.width)),
        room,
      ),
    );
  };
  const [, ...steps] = [...times(12, (x) => bytesTo(x, 0)), ...times(7, (y) => bytesTo(11, y + 1))];
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps)).toBeLessThan(200);
});

test.each([
  [120, 34],
  [160, 43],
  [200, 48],
  [240, 40],
])('in %d by %d, the second rank has room to be seen over the first', (width, height) => {
  const { rows, scale } = stageLayout({ width, height }, true, 5, [spriteOf('monsters', 'wolf')]);
  expect((2 * rows) / scale - SPRITE_SIZE).toBeGreaterThanOrEqual(3);
});

test('at any size, no figure of the first rank touches the next, so that the one behind them shows', () => {
  for (let width = 120; width <= 260; width += 5)
    for (const height of [34, 43, 53, 70])
      for (let sides = 0; sides < 25; sides++) {
        const wolves = times(1 + (sides % 5), () => spriteOf('monsters', 'wolf'));
        const { scale, members, monsters } = stageLayout(
          { width, height },
          true,
          1 + Math.floor(sides / 5),
          wolves,
        );
        expect(2 * Math.min(members.column, monsters.column)).toBeGreaterThan((SPRITE_SIZE + 1) * scale);
      }
});

test('five heroes against five at 160x45 stand side by side', () => {
  const wolves = times(5, () => spriteOf('monsters', 'wolf'));
  expect(stageLayout({ width: 160, height: 43 }, true, 5, wolves).members.isCrowded).toBe(false);
});

test.each(['cellars', 'garden', 'crypt', 'school', 'hall'])(
  'in 256 colours the walls of the %s keep a hue, near and far',
  (place) => {
    for (const light of ['near', 'far'] as const) {
      const [[{ fore }]] = stoneTiles(place, 8)(
        { tile: '#', light, wear: 0 },
        { width: 2, height: 1 },
      ) as Span[][];
      expect(nearestColour(fore, 8)).toBeLessThan(indexed(232));
    }
  },
);

test('a coming loss is a hollow part of the bar, however small', () => {
  const bar = (coming) =>
    healthBar(80, 100, 10, coming)
      .map(({ text }) => text)
      .join('');
  expect([0, 1, 30, 99].map(bar)).toEqual(['■■■■■■■■··', '■■■■■■■□··', '■■■■■□□□··', '□□□□□□□□··']);
});

test('like lines of the log are merged', () => {
  const { events } = play(
    skirmish('fighter', 'wraith troll', ['miasma-jar', 'storm-flask', 'storm-flask']),
    'brace',
  );
  expect(mergeAlike(describeEvents(events)).map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'Wraith and Troll each lose 3 to poison.',
      'Storm Flask hits Wraith (x2) and Troll (x2) for 2.',
    ]),
  );
});

test('only the monster whose move it is stands out', () => {
  const { pose } = shown(skirmish('mage', 'goblin rat'), 'target 1');
  const acting = (cue: number) => ['Goblin', 'Rat'].filter((name) => pose(name, cue, 200).isActing);
  expect([0, 1, 2].map(acting)).toEqual([[], ['Goblin'], ['Rat']]);
});

test("a blow that brings a member to death's door says so", () => {
  const { pose } = shown(withHealth(skirmish('mage', 'rat'), 'Ysolde', 1), 'target 1');
  expect(pose('Ysolde', 1, 150).remark).toBe("-3 death's door");
});

test('in letters, the party is the only tile in reverse', () => {
  const draw = mapDrawer(letterTiles, viewportFor({ width: 4, height: 1 }, { width: 12, height: 1 }));
  const [line] = draw({ grid: ['.MTS'], party: { x: 0, y: 0 }, pose: {}, isDark: false, hidden: 0 });
  expect(line.filter(({ tone }) => tone === 'marked').map(({ text }) => text)).toEqual([' X ']);
});

test("one who is summoned during the monsters' turn shows no plan until that is over", () => {
  let [was, now] = [undefined, skirmish('fighter', 'necromancer')];
  while (monstersOf(now).length === 1) [was, now] = [now, play(now, 'brace').state];
  const notes = () => ({ outlook: 'a plan', tags: [] });
  const theme = { notesOn: () => ({ member: notes, monster: notes }) };
  const scene = { theme, moment: { frame: { state: now } }, before: { state: was } };
  const plans = (isMoving: boolean) => sidesOf(scene, isMoving).monsters.map(({ outlook }) => outlook);
  expect([plans(true), plans(false)]).toEqual([
    ['a plan', undefined],
    ['a plan', 'a plan'],
  ]);
});
