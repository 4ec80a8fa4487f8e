import { Canvas } from '../canvas';
import { grain, INKS } from '../colour';
import { type Cue, type Overlay, together } from './animation';
import { flash, LONGEST_MS, painting, posing, rise, rising } from './cues';

const HEART = ['p.p', 'ppp', '.p.'];
const DIE = ['wwwww', 'wkwkw', 'wwwww', 'wkwkw', 'wwwww'];
const PALETTE = { p: '#ff87d7', w: '#eeeeee', k: '#1c1c1c' };

/** The attacker starts forward, and sways back with hearts about its head or, if it is off the stage, the charmer's. */
export function charmCue(charmer: string, victim: string): Cue {
  const sway = posing(victim, LONGEST_MS, (progress) => ({
    advance: progress < 0.4 ? 2 : -1,
    tint: { colour: INKS.charm, share: 0.4 },
  }));
  const hearts: Cue = {
    ms: LONGEST_MS,
    at: (progress) => [
      {
        overlay(canvas, spotOf) {
          const spot = spotOf(victim) ?? spotOf(charmer);
          if (!spot) return;
          const { x, top, scale, ahead } = spot;
          // A charmer may be a boss, whose wings would hide them.
          const away = spotOf(victim) ? 7 : 14;
          const heart = Canvas.of(HEART, PALETTE);
          canvas.draw(heart, x + (away * ahead - 1.5) * scale, top + (6 - 5 * progress) * scale, { scale });
          canvas.draw(heart, x - (away * ahead + 1.5) * scale, top + (3 - 3 * progress) * scale, { scale });
        },
      },
    ],
  };
  return together(sway, hearts, rising(charmer, 'Charm', INKS.charm, LONGEST_MS));
}

/** A beam from the eyes, and stone from the feet up. At rest the victim has `stone: 1`, if it is to stay so. */
export function glareCue(gazer: string, victim: string): Cue {
  const beam =
    (progress: number): Overlay =>
    (canvas, spotOf) => {
      const from = spotOf(gazer);
      if (!from) return;
      const { x, top, height, scale, ahead } = from;
      const [start, end] = [x + 2 * ahead * scale, spotOf(victim)?.x ?? x + ahead * canvas.width];
      const length = Math.round(Math.abs(end - start) * Math.min(1, 0.3 + 3 * progress));
      const left = end > start ? start : start - length;
      canvas.fill(progress < 0.4 ? INKS.white : INKS.heal, left, top + height / 3, length, scale);
    };
  return together(
    posing(victim, LONGEST_MS, (progress) => ({ stone: Math.min(1, 1.3 * progress) }), { stone: 0 }),
    { ms: 0.8 * LONGEST_MS, at: (progress) => [{ overlay: beam(progress) }] },
    flash(gazer, INKS.heal),
    rising(gazer, 'Glare', INKS.heal, LONGEST_MS),
  );
}

/** A defense die is knocked out of the crowd, and falls at its feet. */
export function mobCue(id: string): Cue {
  const die = painting(id, LONGEST_MS, (canvas, { x, top, scale, ahead }, progress) => {
    const [away, drop] = [ahead * (2 + 8 * progress) - 2.5, 16 * (progress - 0.3) ** 2];
    canvas.draw(Canvas.of(DIE, PALETTE), x + away * scale, top + drop * scale, { scale });
  });
  return together(flash(id, INKS.steel), die, rising(id, 'Mob', INKS.steel, LONGEST_MS));
}

/** In a dungeon, a mob loses a man and not a die. */
export function thinning(id: string): Cue {
  return together(flash(id, INKS.steel), rising(id, 'Mob: one down', INKS.gold, LONGEST_MS));
}

/** Back from a fall, in a shower of sparks, under the name of what brought it back. */
export function revival(id: string, name: string): Cue {
  const sparks = painting(id, LONGEST_MS, (canvas, { x, top, height, scale }, progress) => {
    for (let spark = 0; spark < 14; spark++) {
      const climb = (grain(spark, 1) + progress) % 1;
      const colour = spark % 2 === 0 ? INKS.gold : INKS.white;
      canvas.fill(colour, x + (spark - 7) * 1.3 * scale, top + height * (1 - climb), scale);
    }
  });
  return together(rise(id), sparks, rising(id, name, INKS.gold, LONGEST_MS));
}
