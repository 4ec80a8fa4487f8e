import { Canvas } from '../canvas';
import { type Colour, COLOURS, noise } from '../colour';
import { drawNumeral, isNumeral } from '../numerals';
import { type Cue, inSequence, type Overlay, pause, type Pose, type Spot, together } from './animation';

/** A blow lands this long after it starts, and what it does takes the rest of the longest effect. */
const WIND_UP_MS = 110;
export const LONGEST_MS = 350;
const IMPACT_MS = LONGEST_MS - WIND_UP_MS;

/** A cue that changes one figure. */
export function poseCue(id: string, ms: number, at: (progress: number) => Pose, before?: Pose): Cue {
  return { ms, before: before && [{ id, pose: before }], at: (progress) => [{ id, pose: at(progress) }] };
}

/** A cue that paints over the figures. */
function overlayCue(ms: number, paint: (progress: number, ...stage: Parameters<Overlay>) => void): Cue {
  return { ms, at: (progress) => [{ overlay: (...stage) => paint(progress, ...stage) }] };
}

/** A cue that paints by one figure, if that is on the stage. */
export function paintCue(
  id: string,
  ms: number,
  paint: (canvas: Canvas, spot: Spot, progress: number) => void,
): Cue {
  return overlayCue(ms, (progress, canvas, spotOf) => {
    const spot = spotOf(id);
    if (spot) paint(canvas, spot, progress);
  });
}

/** A motion has three poses and no more, since each one sends the whole figure to the terminal again. */
function stepped(progress: number): number {
  return Math.floor(3 * progress) / 3;
}

/** A lunge out and back, which is at its furthest when `onImpact` begins. */
export function lunge(id: string, toward: string, reach: number = 1): Cue {
  return poseCue(id, 2 * WIND_UP_MS, (progress) => ({
    reach: { toward, share: progress < 0.3 ? 0.4 * reach : reach },
  }));
}

/** An arrow or a spell, which arrives when `onImpact` begins. An end that is off the stage is its front edge. */
export function shot(from: string, to: string, colour: Colour): Cue {
  return overlayCue(WIND_UP_MS, (progress, canvas, spotOf) => {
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
  });
}

/** What a lunge or a shot does when it lands. Play the two `together`. */
export function onImpact(...effects: readonly (Cue | false)[]): Cue {
  return inSequence(pause(WIND_UP_MS), together(...effects));
}

export function flash(id: string, colour: Colour = COLOURS.white): Cue {
  return poseCue(id, IMPACT_MS / 2, () => ({ tint: { colour, share: 1 } }));
}

/** A number or a word that rises over a figure. Over a large one, a number is large too. */
export function floatingText(id: string, text: string, colour: Colour, ms: number = IMPACT_MS): Cue {
  return paintCue(id, ms, (canvas, { x, top, scale }, progress) => {
    const y = top + scale * (1 - 4 * progress);
    if (scale > 1 && isNumeral(text)) drawNumeral(canvas, text, x, y, colour);
    else canvas.write(text, x, y, colour);
  });
}

/** A bar that drains, or fills. */
export function healthChange(id: string, from: number, to: number): Cue {
  const at = (progress: number): Pose => ({ health: Math.round(from + (to - from) * progress) });
  return poseCue(id, IMPACT_MS, at, { health: from });
}

/** The flash, the recoil and the number of a wound. */
export function hurt(id: string, damage: number, colour?: Colour): Cue {
  const recoil = poseCue(id, IMPACT_MS / 2, () => ({ advance: -1 }));
  return together(flash(id, colour), recoil, floatingText(id, `-${damage}`, COLOURS.harm));
}

export function healed(id: string, amount: number): Cue {
  return together(flash(id, COLOURS.heal), floatingText(id, `+${amount}`, COLOURS.heal));
}

/** A figure dissolves. At rest it must have the pose GONE, unless it rises again. */
export function fall(id: string): Cue {
  const at = (progress: number): Pose => ({
    dissolve: progress,
    tint: { colour: COLOURS.harm, share: 0.4 },
  });
  return poseCue(id, 300, at, { dissolve: 0 });
}

export const GONE: Pose = { dissolve: 1 };
export const STONE: Pose = { stone: 1 };

/** A figure appears: summoned, or back from a fall. */
export function appear(id: string, colour: Colour = COLOURS.gold): Cue {
  const at = (progress: number): Pose => ({
    dissolve: Math.max(0, 1 - 1.5 * progress),
    tint: { colour, share: progress < 0.7 ? 1 : 0.4 },
  });
  return poseCue(id, 300, at, GONE);
}

/** A figure steps forward out of the dark. */
export function entrance(id: string): Cue {
  const at = (progress: number): Pose => ({
    dissolve: 0,
    advance: -6 * (1 - stepped(progress)) ** 2,
    tint: { colour: COLOURS.black, share: (1 - stepped(progress)) ** 2 },
  });
  return poseCue(id, 300, at, GONE);
}

const HEART = ['p.p', 'ppp', '.p.'];
const DIE = ['wwwww', 'wkwkw', 'wwwww', 'wkwkw', 'wwwww'];
const PALETTE = { p: '#ff87d7', w: '#eeeeee', k: '#1c1c1c' };

/** The attacker starts forward, and sways back with hearts about its head or, if it is off the stage, the charmer's. */
export function charmCue(charmer: string, victim: string): Cue {
  const sway = poseCue(victim, LONGEST_MS, (progress) => ({
    advance: progress < 0.4 ? 2 : -1,
    tint: { colour: COLOURS.charm, share: 0.4 },
  }));
  const hearts = overlayCue(LONGEST_MS, (progress, canvas, spotOf) => {
    const spot = spotOf(victim) ?? spotOf(charmer);
    if (!spot) return;
    const { x, top, scale, ahead } = spot;
    // A charmer may be a boss, whose wings would hide them.
    const away = spotOf(victim) ? 7 : 14;
    const heart = Canvas.of(HEART, PALETTE);
    canvas.draw(heart, x + (away * ahead - 1.5) * scale, top + (6 - 5 * progress) * scale, { scale });
    canvas.draw(heart, x - (away * ahead + 1.5) * scale, top + (3 - 3 * progress) * scale, { scale });
  });
  return together(sway, hearts, floatingText(charmer, 'Charm', COLOURS.charm, LONGEST_MS));
}

/** A beam from the eyes, and stone from the feet up. At rest the victim has `stone: 1`, if it is to stay so. */
export function glareCue(gazer: string, victim: string): Cue {
  const beam = overlayCue(0.8 * LONGEST_MS, (progress, canvas, spotOf) => {
    const from = spotOf(gazer);
    if (!from) return;
    const { x, top, height, scale, ahead } = from;
    const [start, end] = [x + 2 * ahead * scale, spotOf(victim)?.x ?? x + ahead * canvas.width];
    const length = Math.round(Math.abs(end - start) * Math.min(1, 0.3 + 3 * progress));
    const left = end > start ? start : start - length;
    canvas.fill(progress < 0.4 ? COLOURS.white : COLOURS.heal, left, top + height / 3, length, scale);
  });
  return together(
    poseCue(victim, LONGEST_MS, (progress) => ({ stone: Math.min(1, 1.3 * progress) }), { stone: 0 }),
    beam,
    flash(gazer, COLOURS.heal),
    floatingText(gazer, 'Glare', COLOURS.heal, LONGEST_MS),
  );
}

/** A defense die is knocked out of the crowd, and falls at its feet. */
export function mobCue(id: string): Cue {
  const die = paintCue(id, LONGEST_MS, (canvas, { x, top, scale, ahead }, progress) => {
    const [away, drop] = [ahead * (2 + 8 * progress) - 2.5, 16 * (progress - 0.3) ** 2];
    canvas.draw(Canvas.of(DIE, PALETTE), x + away * scale, top + drop * scale, { scale });
  });
  return together(flash(id, COLOURS.steel), die, floatingText(id, 'Mob', COLOURS.steel, LONGEST_MS));
}

/** In a dungeon, a mob loses a man and not a die. */
export function mobLossCue(id: string): Cue {
  return together(flash(id, COLOURS.steel), floatingText(id, 'Mob: one down', COLOURS.gold, LONGEST_MS));
}

/** A figure is back from a fall, in a shower of sparks, under the name of what brought it back. */
export function revivalCue(id: string, name: string): Cue {
  const sparks = paintCue(id, LONGEST_MS, (canvas, { x, top, height, scale }, progress) => {
    for (let spark = 0; spark < 14; spark++) {
      const climb = (noise(spark, 1) + progress) % 1;
      const colour = spark % 2 === 0 ? COLOURS.gold : COLOURS.white;
      canvas.fill(colour, x + (spark - 7) * 1.3 * scale, top + height * (1 - climb), scale);
    }
  });
  return together(appear(id), sparks, floatingText(id, name, COLOURS.gold, LONGEST_MS));
}
