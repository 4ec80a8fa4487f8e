const RESULTS = { won: 'Won', lost: 'Lost', unfinished: 'Unfinished', a: 'A won', b: 'B won', draw: 'Draw' };

export function resultName(result: keyof typeof RESULTS): string {
  return RESULTS[result];
}

/** Nothing for a first try. */
export function attemptNote({ attempt }: { readonly attempt: number }): string {
  return attempt > 1 ? ` (try ${attempt})` : '';
}
