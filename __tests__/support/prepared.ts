import { frameOf } from '../../source/dungeon/frame';
import type { DungeonState } from '../../source/dungeon/state';
import { ruleSetNamed } from '../../source/rulesets/index';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT, VERSION } from '../../source/storage/format';
import { scratchFolder } from './program';
import { Session } from './session';

/** The built program, resumed from a state that play would rarely reach. */
export async function resumedAt(state: DungeonState) {
  const home = scratchFolder();
  const file = join(home, 'prepared.jsonl');
  const header = {
    format: FORMAT,
    version: VERSION,
    game: 'dungeon',
    rules: state.rules,
    seed: state.seed,
    at: 0,
  };
  const start = { action: null, events: [], patch: [frameOf(ruleSetNamed(state.rules), state)], at: 0 };
  writeFileSync(file, `${JSON.stringify(header)}\n${JSON.stringify(start)}\n`);
  const game = new Session(['dungeon', '--resume', file], { home });
  await game.sees('? help');
  const played = () =>
    readFileSync(file, 'utf8')
      .trimEnd()
      .split('\n')
      .slice(2)
      .map((line) => JSON.parse(line).action);
  return Object.assign(game, { played });
}
