import parts from '../../../assets/creature-parts.json' with { type: 'json' };
import type { Species } from '../../arena/species';
import { SeededDice } from '../../core/dice';
import { Canvas } from './canvas';

const PLATED_ARMOR = 3;

/** A custom creature: its name picks a body, a head and colours, and its armor and abilities add their marks. */
export function madeUp({ name, armor, abilities }: Species): Canvas {
  const dice = SeededDice.from(name.toLowerCase());
  const [body, head] = [dice.pick(parts.bodies), dice.pick(parts.heads)];
  const [[s = '', d = '', h = ''] = [], [t = '', u = ''] = []] = dice.draw(parts.hides, 2);
  const trim = armor >= PLATED_ARMOR ? parts.plate : { t, u };
  const palette = { ...parts.palette, s, d, h, ...trim };
  const canvas = new Canvas(12, 12)
    .draw(Canvas.of(body, palette), 0, 12 - body.length)
    .draw(Canvas.of(head, palette), 0, 0);
  for (const [ability, mark] of Object.entries(parts.marks))
    if (ability in abilities) canvas.draw(Canvas.of(mark, palette), 0, 0);
  return canvas;
}
