const WAYS = ['back', 'menu', 'quit'] as const;
type Way = (typeof WAYS)[number];

/** Thrown from any question or game, and caught by whatever the player wants to get back to. */
export class Leave extends Error {
  constructor(readonly way: Way) {
    super(way);
  }
}

/** Throws if the line is one of the words for leaving, or the first letter of `back` or `quit`. */
export function leaveAt(line: string): void {
  const way = WAYS.find((word) => word === line || (word !== 'menu' && word[0] === line));
  if (way) throw new Leave(way);
}

export function isLeaving(error: unknown, ...ways: Way[]): boolean {
  return error instanceof Leave && ways.includes(error.way);
}

/** Undefined if the player goes back out of it. */
export async function unlessBack<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isLeaving(error, 'back')) return undefined;
    throw error;
  }
}
