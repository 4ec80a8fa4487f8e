// Players' own campaigns: loading one, and the menus that offer them.

import { monstersOn } from '../campaign/model/content';
import type { CampaignState } from '../campaign/model/state';
import { reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { CAMPAIGN_LIMITS } from '../core/limits';
import { at } from '../core/lists';
import { noSuch } from '../core/problems';
import { PARTY_LIMIT } from '../dungeon/combatant';
import { momentAtFight } from '../games/campaign/chosen-fight';
import { type Mod, modGame, TRIAL_SUFFIX } from '../games/campaign/game';
import type { DungeonGame } from '../games/dungeon/game';
import type { Setup } from '../games/game';
import { files, host } from '../host/index';
import { type CampaignReading, readCampaign } from '../import/campaign/index';
import { decodeText } from '../import/decode';
import { doubtsOfEncoding, type Finding, type Warn } from '../import/findings';
import { idFrom, parseWhole } from '../import/values';
import { hasWonTrial } from '../storage/fame';
import { CAMPAIGN_FILE, campaignsFolder, examplePath, filesIn } from '../storage/folder';
import { readHistory } from '../storage/history';
import { pngsBeside, readUpTo } from '../storage/read-file';
import { Run } from '../storage/run';
import { freshSeed } from '../storage/seeds';
import { counted } from '../text/words';
import { codexView } from './codex';
import { beginDungeon } from './dungeons';
import { askForFile } from './files';
import { newGame, play } from './play';
import { onScreen, session } from './session';
import { ask, type Menu, menu, type MenuItem, type Next, page } from './step';

const TITLE = 'Dungeon · Mods';
const EXAMPLES = ['turncoats.yaml', 'lighthouse.yaml'];
/** The menu reads every file that it lists. */
const MOST_LISTED = 100;
const NO_FILE = 'it is not a file';

/** Throws only if there is no text to read. */
export function readCampaignFile(file: string): CampaignReading {
  const { text, encoding } = decodeText(readUpTo(file, CAMPAIGN_LIMITS.bytes));
  if (text.includes('\0')) throw new InputError(`${file}: this is not a text file`);
  if (text.startsWith('{\\rtf')) throw new InputError(`${file}: this is rich text; save it as plain text`);
  const reading = readCampaign(text, pngsBeside(file));
  return { ...reading, warnings: [...doubtsOfEncoding(text, encoding), ...reading.warnings] };
}

export function describeFinding(file: string, { line, text }: Finding): string {
  return `${file}, line ${line}: ${text}`;
}

export function loadMod(file: string, warn: Warn): Mod {
  const { content, mistakes, warnings } = readCampaignFile(file);
  if (!content) throw new InputError(...mistakes.map((mistake) => describeFinding(file, mistake)));
  for (const warning of warnings) warn(describeFinding(file, warning));
  const isTrial = files.dirname(files.resolve(file)) === files.resolve(examplePath('trials'));
  return modGame(isTrial ? { ...content, id: content.id + TRIAL_SUFFIX } : content);
}

/** `monsters` and `floor` are as the player typed them. */
export function runAtFight(
  game: DungeonGame,
  setup: Setup,
  save: boolean,
  monsters: string,
  floor?: string,
): Run {
  if (!game.content) throw new InputError('only a campaign has fights to choose; try --rules expedition');
  const start = game.start(setup).frame.state as CampaignState;
  const { content } = start;
  const group = monsters.split(',').map(idFrom).filter(Boolean);
  const ids = content.monsters.map(({ id }) => id);
  if (group.length === 0 || group.length > PARTY_LIMIT)
    throw new InputError(`a fight takes 1 to ${PARTY_LIMIT} monsters, with commas between them`);
  const unknown = group.filter((id) => !ids.includes(id));
  if (unknown.length > 0) throw new InputError(...unknown.map((id) => noSuch('monster', id, ids)));
  const home = content.floors.findIndex((each) => monstersOn(content, each).has(at(group, 0)));
  const depth =
    floor === undefined ? Math.max(0, home) : parseWhole(floor, 1, content.floors.length, '--floor') - 1;
  const opening = momentAtFight(start, depth, group);
  if (!opening)
    throw new InputError(`the party can't get to floor ${depth + 1}, even past harmless monsters`);
  return Run.start(game, setup, save, opening);
}

export function trialsMenu(): Menu {
  const trials = campaignFilesIn(examplePath('trials')).map((file) => loadMod(file, session.warn));
  const text = 'Each trial is a short Expedition with a rule of its own. A win ticks it off.';
  return menu({
    title: 'Dungeon · Trials',
    about: `${text} They are campaign files like any player's${host.isPage ? '' : `, in ${examplePath('trials')}`}.`,
    picture: 'dungeon',
    text,
    items() {
      const { games } = readHistory();
      return trials.map((trial) => {
        const { name, note } = trial.content;
        const isWon = hasWonTrial(trial, games);
        const label = onScreen() ? `[${isWon ? 'x' : ' '}] ${name}` : `${name}${isWon ? ', won' : ''}`;
        return { label, note, open: () => newGame(trial, {}) };
      });
    },
  });
}

export function modsMenu(): Menu {
  const folder = campaignsFolder();
  const text = `Campaigns ${host.isPage ? 'that you open' : `in ${folder}`} are listed here.`;
  return menu({
    title: TITLE,
    about: `${text} ${host.isPage ? 'One is a YAML file; choose its pictures together with it.' : 'To make one, run "crawlbrawl campaign new my.yaml", and open that file in a text editor.'}`,
    picture: 'dungeon',
    text,
    items: () => [
      {
        label: 'Open a file',
        note: 'Any campaign',
        open: () => ({ ...askForFile(TITLE, 'a campaign: a YAML file', openMod), picture: 'dungeon' }),
      },
      ...modFiles().map(modItem),
    ],
  });
}

function modFiles(): string[] {
  return [...EXAMPLES.map(examplePath), ...campaignFilesIn(campaignsFolder())];
}

/** The first of the trials and the listed mods that is wanted. A file that does not load is passed over. */
export function findMod(isWanted: (mod: Mod) => boolean): Mod | undefined {
  for (const file of [...campaignFilesIn(examplePath('trials')), ...modFiles()]) {
    const mod = listedMod(file);
    if (typeof mod !== 'string' && isWanted(mod)) return mod;
  }
  return undefined;
}

function campaignFilesIn(folder: string): string[] {
  const isCampaignFile = (name: string): boolean => CAMPAIGN_FILE.test(name) && !name.endsWith('schema.json');
  return filesIn(folder, isCampaignFile, session.warn).slice(0, MOST_LISTED);
}

/** The mod in a file that the player did not name, or else why there is none. */
function listedMod(file: string): Mod | string {
  try {
    // Reading a pipe would wait for ever.
    return (files.kindOf(file) ?? 'file') === 'file' ? loadMod(file, () => undefined) : NO_FILE;
  } catch (error) {
    return error instanceof InputError ? at(error.causes, 0).slice(file.length + 2) : reasonFor(error);
  }
}

function modItem(file: string): MenuItem {
  const mod = listedMod(file);
  const open = (): Next => (mod === NO_FILE ? undefined : openMod(file));
  return typeof mod === 'string'
    ? { label: files.basename(file), note: `Broken: ${mod}`, open }
    : { label: mod.content.name, note: mod.content.note || files.basename(file), open };
}

/** Each choice reads the file again, so that an author can edit it beside the game. */
function openMod(file: string): Next {
  const withMod = (next: (game: Mod) => Next, warn: Warn = () => undefined): Next => {
    const { content, mistakes, warnings } = readCampaignFile(file);
    for (const warning of warnings) warn(describeFinding(files.basename(file), warning));
    if (content) return next(modGame(content));
    return page(
      `${files.basename(file)} has ${counted(mistakes.length, 'mistake')}`,
      mistakes.map(({ line, text }) => `Line ${line}: ${text}`),
    );
  };
  const askForFight = (): Next =>
    ask({
      title: 'Try a fight',
      picture: 'dungeon',
      text: 'Type the ids of its monsters, with commas between them.',
      field: 'name',
      answer: (monsters) =>
        withMod((game) => play(runAtFight(game, { seed: freshSeed() }, session.save, monsters))),
    });
  const modMenu = ({ name, content }: Mod): Menu =>
    menu({
      title: name,
      about: host.isPage
        ? `From ${files.basename(file)}. After a change to that file, open it again.`
        : `From ${file}, which is read again for each choice.`,
      picture: 'dungeon',
      text: content.note || content.goal,
      items: () => [
        {
          label: 'Play',
          note: counted(content.floors.length, 'floor'),
          open: () => withMod((game) => beginDungeon(game)),
        },
        {
          label: 'Codex',
          note: 'Its monsters, relics and skills',
          open: () => withMod((game) => codexView(game.name, game.content)),
        },
        { label: 'Try a fight', note: 'Straight to the monsters that you name', open: askForFight },
      ],
    });
  return withMod(modMenu, session.warn);
}
