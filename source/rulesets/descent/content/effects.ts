import type { Damage, Effect, Status } from '../../../dungeon/moves';

// The vocabulary in which skills, monsters' moves and relics are written.

export function damage(amount: number, manner: Omit<Damage, 'do' | 'amount'> = {}): Effect {
  return { do: 'damage', amount: Math.ceil(amount), ...manner };
}

export function heal(amount: number): Effect {
  return { do: 'heal', amount: Math.ceil(amount) };
}

export function give(status: Status, amount: number): Effect {
  return { do: 'status', status, amount: Math.ceil(amount) };
}

export function gain(status: Status, amount: number): Effect {
  return { do: 'status', status, amount: Math.ceil(amount), onSelf: true };
}

export function summon(monster: string): Effect {
  return { do: 'summon', monster };
}

export const CURE: Effect = { do: 'cure' };
export const GLARE: Effect = { do: 'glare' };
