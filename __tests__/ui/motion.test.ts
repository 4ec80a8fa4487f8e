import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { AT_REST, frameAt, poseOf, together } from '../../source/ui/graphics/motion/animation';
import { charmCue, glareCue, mobCue, mobLossCue, revivalCue } from '../../source/ui/graphics/motion/cues';
import * as cues from '../../source/ui/graphics/motion/cues';
import { spriteOf } from '../../source/ui/graphics/sprites';
import { drawStage } from '../../source/ui/graphics/stage';
import { keyRouter } from '../../source/ui/kit/keys/router';
import { showOf } from '../../source/ui/kit/show';
import { pixelsOf, SETTING } from '../support/pictures';

const { healthChange: drain, entrance, fall, GONE, healed, hurt, lunge, onImpact, appear: rise, shot } = cues;
const FIGURES = [
  { id: 'hero', sprite: spriteOf('heroes', 'monk'), x: 10 },
  { id: 'wolf', sprite: spriteOf('monsters', 'wolf'), x: 30 },
];
const blow = (from: number, to: number) =>
  together(lunge('hero', 'wolf'), onImpact(hurt('wolf', from - to), drain('wolf', from, to)));
const EFFECTS = Object.entries({
  blow: blow(9, 3),
  shot: shot('hero', 'wolf', 0xffffff),
  healed: healed('hero', 4),
  fall: fall('wolf'),
  rise: rise('wolf'),
  entrance: entrance('wolf'),
  charm: charmCue('hero', 'wolf'),
  glare: glareCue('hero', 'wolf'),
  mob: mobCue('wolf'),
  thinning: mobLossCue('wolf'),
  revival: revivalCue('hero', 'Hogwarts'),
});

test.each(EFFECTS)('%s is short, moves, and draws nothing of those who are off the stage', (_, cue) => {
  expect(cue.ms).toBeLessThanOrEqual(350);
  const frames = [0.2, 0.7].map((share) => frameAt([cue], share * cue.ms));
  const pictures = [...frames, AT_REST].map((frame) =>
    JSON.stringify(drawStage(SETTING, FIGURES, frame).lines),
  );
  expect(new Set(pictures).size).toBe(3);
  expect(drawStage(SETTING, [], frames[0]).lines).toEqual(drawStage(SETTING, []).lines);
});

test('a bar holds until each blow lands, and the fallen stand until their turn', () => {
  const turn = [blow(10, 6), blow(6, 0), fall('wolf')];
  const wolfAt = (ms: number) => poseOf(frameAt(turn, ms), 'wolf', { ...GONE, health: 0 });
  expect([0, 100, 230, 349, 400, 580, 700].map((ms) => wolfAt(ms).health)).toEqual([10, 10, 8, 6, 6, 3, 0]);
  expect([0, 699, 850, 1000].map((ms) => wolfAt(ms).dissolve)).toEqual([0, 0, 0.5, 1]);
  const logged = turn.map((cue, eventsShown) => ({ ...cue, eventsShown }));
  expect([0, 350, 999, 1000].map((ms) => frameAt(logged, ms).eventsShown)).toEqual([0, 1, 2, undefined]);
});

test('one who falls and rises stands before, is gone between, and stands after', () => {
  const dissolveAt = (ms: number) =>
    poseOf(frameAt([blow(1, 0), fall('wolf'), rise('wolf')], ms), 'wolf').dissolve;
  expect([0, 650, 950].map(dissolveAt)).toEqual([0, 1, undefined]);
});

test('over a large figure a number is drawn in pixels, and a word is still written', () => {
  const large = { ...SETTING, width: 60, height: 36, scale: 2 };
  const over = (text: string) =>
    drawStage(large, [FIGURES[1]], frameAt([cues.floatingText('wolf', text, 0x123456)], 200));
  const inked = (text: string) => pixelsOf(over(text)).filter((colour) => colour === 0x123456).length;
  expect(['-1', '+8', 'miss'].map(inked)).toEqual([3 + 8, 5 + 13, 0]);
  expect(JSON.stringify(over('miss').lines)).toContain('"miss"');
});

test('the end of a glare is all grey', () => {
  const statue = drawStage(
    { ...SETTING, depth: 4 as const },
    [FIGURES[1]],
    frameAt([glareCue('hero', 'wolf')], 340),
  );
  const tinges = pixelsOf(statue)
    .slice(0, 12 * SETTING.width)
    .map((colour) => Math.abs((colour >> 16) - (colour & 255)));
  expect(Math.max(...tinges)).toBeLessThan(8);
});

describe('the clock', () => {
  afterEach(() => void jest.useRealTimers());
  const script = jest.fn(() =>
    [blow(10, 6), fall('wolf')].map((cue, eventsShown) => ({ ...cue, eventsShown })),
  );
  const play = (pace: number) => {
    jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
    script.mockClear();
    const show = showOf(script, pace);
    show.start();
    return show;
  };

  test.each([
    [1, 680],
    [2.5, 280],
  ])(
    'at pace %d it makes its cues once, when they are first needed, and leaves no timer after %d ms',
    (pace, ms) => {
      const { frames, opening } = play(pace);
      expect(script).not.toHaveBeenCalled();
      expect(opening().eventsShown).toBe(0);
      jest.advanceTimersByTime(ms - 40);
      expect(frames.getState().eventsShown).toBe(1);
      jest.advanceTimersByTime(40);
      expect([frames.getState(), jest.getTimerCount()]).toEqual([AT_REST, 0]);
      expect(script).toHaveBeenCalledTimes(1);
    },
  );

  test('with motion off it never starts', () => {
    expect([play(Infinity).frames.getState(), jest.getTimerCount()]).toEqual([AT_REST, 0]);
  });

  test('a long show is hurried', () => {
    expect(showOf(() => Array(40).fill(fall('wolf')), 1).ms()).toBeCloseTo(3500);
  });

  test('a key finishes it, and then acts', async () => {
    const { frames } = play(1);
    const met = await new Promise((done) => {
      keyRouter.attach({ current: { isTyping: false, press: () => done(frames.getState()) } }, false);
      keyRouter.press({ name: 'x', at: 0 });
    });
    expect([met, jest.getTimerCount()]).toEqual([AT_REST, 0]);
  });
});
