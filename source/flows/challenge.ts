// From a run to its challenge code, and from a code to the very same run.

import { isCampaign } from '../analysis/coach/choices';
import { type Content, MOD_PREFIX } from '../campaign/model/content';
import { partySizeOf } from '../campaign/model/features';
import { editionsOf, shippedCampaign } from '../content/campaigns';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import type { DungeonState } from '../dungeon/state';
import { isMod } from '../games/campaign/game';
import type { DungeonGame } from '../games/dungeon/game';
import type { Setup } from '../games/game';
import { dungeonNamed } from '../games/index';
import { diff } from '../games/patch';
import { parseSeed, parseSize } from '../import/values';
import { type CodedRun, findCode, readCode, refuseNewerCode, writeCode } from '../storage/challenge-code';
import { readHistory } from '../storage/history';
import { readRecording, type Recording, startingParty } from '../storage/recording';
import { type Challenge, describeChallenge } from '../text/challenge';
import { askForFile } from './files';
import { findMod, loadMod } from './mods';
import { newGame } from './play';
import { onScreen, session } from './session';
import { ask, type Play, type Question } from './step';

const TITLE = 'Dungeon · Challenge';

/** Either one: a run gets a true code, or none. */
export interface CodeOrReason {
  readonly code?: string;
  readonly whyNoCode?: string;
}

export function challengeOf({ header, end, isAssisted }: Recording): Challenge {
  return {
    result: !end ? 'unfinished' : end.result === 'won' ? 'won' : 'lost',
    score: end?.score ?? null,
    assisted: isAssisted || header.bot !== undefined,
  };
}

export function codeOfRun(recording: Recording): CodeOrReason {
  const { game, header } = recording;
  const challenge = challengeOf(recording);
  const first = recording.momentAt(0).frame.state as DungeonState;
  const { seed } = first;
  if (!isCampaign(first))
    return { code: writeCode({ rules: 'classic', size: header.size, seed, party: [], challenge }) };

  const { content, difficulty } = first;
  const ours = editionsOf(game.id).find((each) => playsAlike(each, content));
  if (!ours && !isMod(game.id))
    return { whyNoCode: `it was played by rules that ${game.name} no longer has` };
  const classes = startingParty(recording);
  if (!classes) return { whyNoCode: 'its record does not go back to the start of its dungeon' };
  const isUsual = classes.join() === content.defaultParty.join();
  const party = isUsual ? [] : classes.map((id) => content.classes.findIndex((each) => each.id === id));
  const rules = ours ? (ours.id as CodedRun['rules']) : 'mod';
  const edition = ours ? ours.edition : markOf(game.id);
  return { code: writeCode({ rules, edition, difficulty, seed, party, challenge }) };
}

function playsAlike(ours: Content, stored: Content): boolean {
  return diff(ours, stored) === undefined;
}

/** As much of a mod's id, which is made from its content, as tells it from any other. */
function markOf(id: string): number {
  return parseInt(id.slice(MOD_PREFIX.length, MOD_PREFIX.length + 8), 16);
}

/** Undefined if the code is for a campaign file that is neither a trial, nor a listed mod, nor in a stored run. */
export async function dungeonOfCode({ rules, edition }: CodedRun): Promise<DungeonGame | undefined> {
  if (rules !== 'mod') return dungeonNamed(rules);
  const isWanted = (id: string | undefined): boolean => isMod(id) && markOf(id) === edition;
  const listed = findMod(({ id }) => isWanted(id));
  if (listed) return listed;
  const played = readHistory().games.find((stored) => isWanted(stored.rules));
  return played && ((await readRecording(played.file)).game as DungeonGame);
}

export function modOfCode({ rules, edition }: CodedRun, file: string): DungeonGame {
  if (rules !== 'mod')
    throw new InputError(`this code is for ${dungeonNamed(rules).name}, and needs no campaign file`);
  const mod = loadMod(file, session.warn);
  if (markOf(mod.id) === edition) return mod;
  throw new InputError(`${file}: this is not the campaign of the code, or not the same version of it`);
}

export function setupOfCode(game: DungeonGame, coded: CodedRun): Setup {
  const { rules, seed, size, difficulty = 0, challenge } = coded;
  const edition = rules === 'mod' ? undefined : coded.edition;
  const content = rules === 'mod' ? game.content : shippedCampaign(rules, edition);
  const party = coded.party.map((place) => content?.classes[place]?.id ?? refuseNewerCode());
  const isKnown = content
    ? difficulty <= (content.ladder?.length ?? 0) &&
      [0, partySizeOf(content)].includes(party.length) &&
      new Set(party).size === party.length
    : rules === 'classic';
  if (!isKnown) refuseNewerCode();
  const board = size && parseSize(`${size.width}x${size.height}`);
  return { seed: parseSeed(seed), size: board, difficulty, edition, party, challenge };
}

/** In plain mode a paste comes line by line, so `earlier` holds its lines so far. */
export function askForCode(earlier = ''): Question {
  return ask({
    title: TITLE,
    about: 'Share, at the end of a dungeon or in History, makes a card with a code.',
    picture: 'dungeon',
    lasts: earlier ? 'once' : 'question',
    text: earlier
      ? 'No whole code so far: it is cut short, or mistyped. Paste the rest, or all of it again.'
      : 'Paste a challenge code, or the whole card.',
    field: 'name',
    async answer(line) {
      const text = `${earlier} ${line}`.trim().slice(-LIMITS.pastedCard);
      if (!onScreen() && line !== '' && !findCode(text)) return askForCode(text);
      const coded = readCode(text);
      const begin = (game: DungeonGame): Play => {
        if (onScreen()) session.notify(describeChallenge(coded.challenge));
        return newGame(game, setupOfCode(game, coded));
      };
      const game = await dungeonOfCode(coded);
      if (game) return begin(game);
      const missing = "the code's campaign file, which isn't here yet. Get it from the sender";
      return { ...askForFile(TITLE, missing, (file) => begin(modOfCode(coded, file))), picture: 'dungeon' };
    },
  });
}
