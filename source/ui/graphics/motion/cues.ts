import { Canvas } from '../canvas';
import { type Colour, INKS } from '../colour';
import { type Cue, inTurn, pause, type Pose, type Spot, together, type Touch } from './animation';

/** A blow lands this long after it starts, and what it does takes the rest of the longest effect. */
const WIND_UP_MS = 110;
export const LONGEST_MS = 350;
const IMPACT_MS = LONGEST_MS - WIND_UP_MS;

/** A cue that changes one figure. */
export function posing(id: string, ms: number, at: (progress: number) => Pose, before?: Pose): Cue {
  return { ms, before: before && [{ id, pose: before }], at: (progress) => [{ id, pose: at(progress) }] };
}

/** A cue that paints by one figure, if that is on the stage. */
export function painting(
  id: string,
  ms: number,
  paint: (canvas: Canvas, spot: Spot, progress: number) => void,
): Cue {
  const at = (progress: number): Touch[] => [
    {
      overlay(canvas, spotOf) {
        const spot = spotOf(id);
        if (spot) paint(canvas, spot, progress);
      },
    },
  ];
  return { ms, at };
}

/** In three poses and no more, since each one sends the whole figure to the terminal again. */
function stepped(progress: number): number {
  return Math.floor(3 * progress) / 3;
}

/** Out and back; at its furthest when `onImpact` begins. */
export function lunge(id: string, toward: string, reach: number = 1): Cue {
  return posing(id, 2 * WIND_UP_MS, (progress) => ({
    reach: { toward, share: progress < 0.3 ? 0.4 * reach : reach },
  }));
}

/** An arrow or a spell, which arrives when `onImpact` begins. An end that is off the stage is its front edge. */
export function shot(from: string, to: string, colour: Colour): Cue {
  const at = (progress: number): Touch[] => [
    {
      overlay(canvas, spotOf) {
        const scale = (spotOf(from) ?? spotOf(to))?.scale;
        if (!scale) return;
        const pointOf = (spot?: Spot): [number, number] =>
          spot ? [spot.x, spot.top + spot.height / 2] : [canvas.width / 2, canvas.height];
        const [[x, y], [endX, endY]] = [pointOf(spotOf(from)), pointOf(spotOf(to))];
        for (let trail = 3; trail >= 0; trail--) {
          const share = 0.25 + 0.75 * progress - 0.04 * trail;
          const size = trail === 0 ? 2 * scale : scale;
          const [left, top] = [x + (endX - x) * share - size / 2, y + (endY - y) * share - size / 2];
          canvas.fill(colour, left, top, size);
        }
      },
    },
  ];
  return { ms: WIND_UP_MS, at };
}

/** What a lunge or a shot does when it lands. Play it `together` with that. */
export function onImpact(...effects: readonly (Cue | false)[]): Cue {
  return inTurn(pause(WIND_UP_MS), together(...effects));
}

export function flash(id: string, colour: Colour = INKS.white): Cue {
  return posing(id, IMPACT_MS / 2, () => ({ tint: { colour, share: 1 } }));
}

/** A number or a word that rises over a figure. Over a large one, a number is large too. */
export function rising(id: string, text: string, colour: Colour, ms: number = IMPACT_MS): Cue {
  return painting(id, ms, (canvas, { x, top, scale }, progress) => {
    const y = top + scale * (1 - 4 * progress);
    if (scale > 1 && isNumeral(text)) drawNumeral(canvas, text, x, y, colour);
    else canvas.write(text, x, y, colour);
  });
}

/** A bar that drains, or fills. */
export function drain(id: string, from: number, to: number): Cue {
  const at = (progress: number): Pose => ({ health: Math.round(from + (to - from) * progress) });
  return posing(id, IMPACT_MS, at, { health: from });
}

/** The flash, the recoil and the number of a wound. */
export function hurt(id: string, damage: number, colour?: Colour): Cue {
  const recoil = posing(id, IMPACT_MS / 2, () => ({ advance: -1 }));
  return together(flash(id, colour), recoil, rising(id, `-${damage}`, INKS.harm));
}

export function healed(id: string, amount: number): Cue {
  return together(flash(id, INKS.heal), rising(id, `+${amount}`, INKS.heal));
}

/** At rest, the figure must have the pose GONE, unless it rises again. */
export function fall(id: string): Cue {
  const at = (progress: number): Pose => ({
    dissolve: progress,
    tint: { colour: INKS.harm, share: 0.4 },
  });
  return posing(id, 300, at, { dissolve: 0 });
}

export const GONE: Pose = { dissolve: 1 };
export const STONE: Pose = { stone: 1 };

/** Summoned, or back from a fall. */
export function rise(id: string, colour: Colour = INKS.gold): Cue {
  const at = (progress: number): Pose => ({
    dissolve: Math.max(0, 1 - 1.5 * progress),
    tint: { colour, share: progress < 0.7 ? 1 : 0.4 },
  });
  return posing(id, 300, at, GONE);
}

/** Steps forward out of the dark. */
export function entrance(id: string): Cue {
  const at = (progress: number): Pose => ({
    dissolve: 0,
    advance: -6 * (1 - stepped(progress)) ** 2,
    tint: { colour: INKS.black, share: (1 - stepped(progress)) ** 2 },
  });
  return posing(id, 300, at, GONE);
}

const SIGNS = '0123456789+-';
const FONT = [
  '### .#. ### ### #.# ### ### ### ### ### ... ... ',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... ',
  '#.# .#. ### .## ### ### ### .#. ### ### ### ### ',
  '#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. ... ',
  '### ### ### ### ..# ### ### .#. ### ### ... ... ',
];
const PITCH = 4;

export function isNumeral(text: string): boolean {
  return /^[-+]?\d+$/.test(text);
}

/** A number in pixels, standing on a point, with a dark edge that sets it off from anything. */
export function drawNumeral(canvas: Canvas, text: string, x: number, y: number, colour: Colour): void {
  const starts = [...text].map((sign) => SIGNS.indexOf(sign) * PITCH);
  const rows = FONT.map((row) => starts.map((start) => row.slice(start, start + PITCH)).join(''));
  const image = Canvas.of(rows, { '#': '#000000' });
  const [left, top] = [x - image.width / 2, Math.max(1, y - image.height)];
  for (const step of [-1, 1]) canvas.draw(image, left + step, top).draw(image, left, top + step);
  canvas.draw(image, left, top, { filter: () => colour });
}
