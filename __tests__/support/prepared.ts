import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { campaignFrame } from '../../source/campaign/rules';
import { frameOf } from '../../source/dungeon/rule-set';
import { dungeonNamed } from '../../source/games/index';
import { files } from '../../source/host/index';
import { FORMAT } from '../../source/storage/format';
import { Run } from '../../source/storage/run';
import { rulesOf } from './dungeon';
import { scratchFolder } from './program';
import { Session } from './session';

export function frameFor(state) {
  return state.content ? campaignFrame(state) : frameOf(rulesOf(state), state);
}

/** A run file that starts from a state that play would rarely reach. */
export function storedAt(state, home = scratchFolder()) {
  const file = join(home, 'prepared.jsonl');
  const header = { format: FORMAT, version: 0, game: 'dungeon', rules: state.rules, seed: state.seed, at: 0 };
  const moment = { command: null, events: [], frame: frameFor(state) };
  new Run(dungeonNamed(state.rules), header, moment, [], { file: files.create(file) }).close();
  return file;
}

/** The built program, resumed from such a state. */
export async function resumedAt(state, options = {}, flags: string[] = []) {
  const home = scratchFolder();
  const file = storedAt(state, home);
  const game = new Session(['dungeon', '--resume', file, ...flags], { home, ...options });
  await game.sees(flags.includes('--plain') ? 'Blank' : /\? (help|more)/);
  const played = () =>
    readFileSync(file, 'utf8')
      .trimEnd()
      .split('\n')
      .slice(2)
      .map((line) => JSON.parse(line).action);
  return Object.assign(game, { played });
}

export function resumedPlainly(state) {
  return resumedAt(state, {}, ['--plain']);
}
