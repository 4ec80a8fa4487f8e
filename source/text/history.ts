import { capitalised } from './words';

const RESULTS = { won: 'Won', lost: 'Lost', unfinished: 'Unfinished', a: 'A won', b: 'B won', draw: 'Draw' };

export function resultName(result: keyof typeof RESULTS): string {
  return RESULTS[result];
}

export function gameName(game: { readonly game: string; readonly rules?: string }): string {
  return capitalised(game.rules ?? game.game);
}

export const SCORING: Readonly<Record<string, string>> = {
  classic: '10 for each treasure, 1 for each point of health left.',
  descent: '100 for each fight won, 1 for each treasure, 5 for each point of health left.',
};
