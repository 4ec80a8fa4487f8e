import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { POLICIES } from '../analysis/bots/play';
import { TEAMS } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { printable } from '../core/printable';
import { RESULT_FILTERS } from '../games/game';
import { DUNGEONS, GAME_FILTERS } from '../games/index';
import { parsePlayer, parsePlayoff, parseSeed, parseSize, parseWhole, SIZE_RANGE } from '../import/values';
import { parseAddress, parseInvitation } from '../link/invitation';
import { listed, quoted } from '../text/words';
import type { AdviseOptions } from './commands/advise';
import type { BotOptions } from './commands/bot';
import type { CheckOptions, ExportOptions } from './commands/campaign';
import type { DraftOptions } from './commands/draft';
import type { DungeonOptions } from './commands/dungeon';
import type { HistoryOptions } from './commands/history';
import type { LeagueOptions } from './commands/league';
import type { OddsOptions } from './commands/odds';
import type { PlayOptions } from './commands/play';
import type { ShareOptions } from './commands/share';
import type { TournamentOptions } from './commands/tournament';
import { modeOf, type ModeOptions } from './output';
import { show } from './show';

type File = string | undefined;

const ROSTER = 'a roster: a table with the columns team, type and name';

const rules = (): Option =>
  new Option('--rules <name>', 'the rule set (default: classic)').choices(DUNGEONS.map(({ id }) => id));
const seed = (): Option =>
  new Option('--seed <text>', 'the same seed gives the same dice').argParser(parseSeed);
const creatures = (): Option =>
  new Option('--creatures <file>', 'a table of your own creatures; repeat it for more').argParser(
    (file, earlier: string[] | undefined) => [...(earlier ?? []), file],
  );
const csv = (what: string): Option =>
  new Option('--csv', `print ${what} for a spreadsheet`).conflicts('json');
const difficulty = (): Option =>
  new Option('--difficulty <n>', 'a step of the ladder, 0 to 10 in Expedition (default: 0)');
const edition = (): Option =>
  new Option('--edition <n>', 'a released edition of Expedition (default: the newest)');
const campaign = (): Option =>
  new Option('--campaign <file>', "a player's own campaign").conflicts(['rules', 'edition']);
const results = (): Option =>
  new Option('--results', 'print only the results, in plain lines')
    .implies({ plain: true })
    .conflicts('json');
const noSave = (): Option => new Option('--no-save', 'store nothing');

/** Each command's code is loaded only when it is run. */
export function createProgram(): Command {
  const program = new Command('crawlbrawl')
    .description('A dungeon crawl and a creature tournament. With no command, the main menu.')
    .version(manifest.version)
    .exitOverride()
    .enablePositionalOptions()
    .helpCommand(true)
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .trimEnd()
            .replace(/^error:/, 'crawlbrawl:')
            .split('\n')
            .map(printable)
            .join(' ')}\n`,
        ),
    });
  const command = (name: string, description: string): Command =>
    withModes(program.command(name).description(description));
  const teamCommand = (name: string, description: string): Command =>
    command(name, description)
      .argument('[file]', ROSTER)
      .option('--team-a <list>', 'such as "vampire,harry:Larry,3x barbarian"')
      .option('--team-b <list>', 'the other team')
      .addOption(creatures());
  // A mode may also be given in front of the command.
  const all = <Options>(options: Options): Options => ({ ...program.opts(), ...options });

  command('dungeon', 'lead a party of five through the dungeon')
    .addOption(rules())
    .addOption(campaign())
    .addOption(difficulty())
    .addOption(edition())
    .addOption(seed())
    .option('--size <WxH>', `the size of a classic level, ${SIZE_RANGE} (default: 12x8)`, parseSize)
    .addOption(new Option('--daily', "take today's date in UTC as the seed").conflicts('seed'))
    .addOption(
      new Option('--resume [file]', 'go on with a run (default: the newest)').conflicts([
        'seed',
        'size',
        'daily',
        'difficulty',
        'campaign',
        'fight',
        'edition',
      ]),
    )
    .option('--from <n>', 'with --resume: start a new run from after this many moves', (text) =>
      parseWhole(text, 0, Number.MAX_SAFE_INTEGER, '--from'),
    )
    .option('--fight <monsters>', 'in a campaign: start at a fight with these, such as "ogre,rat,rat"')
    .option('--floor <n>', "with --fight: on this floor (default: the first monster's own)")
    .addOption(noSave())
    .action(async (options: DungeonOptions) =>
      (await import('./commands/dungeon')).dungeonCommand(all(options)),
    );

  teamCommand('tournament', 'enter two lineups and watch them fight')
    .addOption(seed())
    .addOption(results())
    .addOption(noSave())
    .action(async (file: File, options: TournamentOptions) =>
      (await import('./commands/tournament')).tournamentCommand(file, all(options)),
    );

  command('draft', 'buy teams in turns and play a series, against a friend or the computer')
    .option(
      '--player-a <who>',
      'human, easy, normal or hard, and a name: "human:Ada" (default: human)',
      parsePlayer,
    )
    .option('--player-b <who>', 'the rival (default: normal)', parsePlayer)
    .addOption(creatures())
    .option(
      '--host <[address:]port>',
      'wait for a friend at another machine; port 0 takes a free one',
      parseAddress,
    )
    .addOption(
      new Option('--join <invitation>', 'join a draft that a friend hosts')
        .argParser(parseInvitation)
        .conflicts(['host', 'creatures', 'seed', 'resume']),
    )
    .addOption(seed())
    .addOption(
      new Option('--resume [file]', 'go on with a series (default: the newest)').conflicts([
        'seed',
        'playerA',
        'playerB',
        'creatures',
      ]),
    )
    .addOption(noSave())
    .action(async (options: DraftOptions) => (await import('./commands/draft')).draftCommand(all(options)));

  command('league', `let up to ${LIMITS.leagueTeams} teams play each against each`)
    .argument('[files...]', 'rosters, or folders of them; one without a team column is one team')
    .addOption(creatures())
    .option('--size <n>', 'the most fighters that a team may have', (text) =>
      parseWhole(text, 1, LIMITS.teamSize, '--size'),
    )
    .option('--budget <n>', 'the most that they may cost', (text) =>
      parseWhole(text, 1, LIMITS.budget, '--budget'),
    )
    .option('--playoff <n>', 'playoffs for the first 2, 4 or 8', (text) => parsePlayoff(text, '--playoff'))
    .option('--out <file>', 'write the results there, for a spreadsheet')
    .addOption(seed())
    .addOption(csv('the results'))
    .addOption(results().conflicts('csv'))
    .addOption(noSave())
    .action(async (files: string[], options: LeagueOptions) =>
      (await import('./commands/league')).leagueCommand(files, all(options)),
    );

  teamCommand('odds', "each team's chance, or without teams the table of all duels")
    .option('--simulate <n>', 'estimate from this many tournaments', (text) =>
      parseWhole(text, 1, LIMITS.simulations, '--simulate'),
    )
    .option('--bestiary', 'put all creatures into the duel table')
    .addOption(csv('the duel table'))
    .addOption(seed())
    .action(async (file: File, options: OddsOptions) =>
      (await import('./commands/odds')).oddsCommand(file, all(options)),
    );

  teamCommand('advise', "find a team's best order")
    .addOption(new Option('--team <side>', 'whose order (default: a)').choices(TEAMS))
    .action(async (file: File, options: AdviseOptions) =>
      (await import('./commands/advise')).adviseCommand(file, all(options)),
    );

  command('history', 'list the stored games')
    .addOption(
      new Option('--game <name>', 'only this kind of game').choices(GAME_FILTERS.map(({ id }) => id)),
    )
    .addOption(new Option('--result <name>', 'only those that ended so').choices(RESULT_FILTERS))
    .option('--bots', "list bots' games too, as --json always does")
    .action(async (options: HistoryOptions) =>
      (await import('./commands/history')).historyCommand(all(options)),
    );

  command('replay', 'watch a stored game')
    .argument('[file]', 'a run file (default: the newest game)')
    .action(async (file: File, options: ModeOptions) =>
      (await import('./commands/replay')).replayCommand(file, all(options)),
    );

  command('review', "go through a stored dungeon's costliest rounds with the coach")
    .argument('[file]', 'a run file (default: the newest game)')
    .action(async (file: File, options: ModeOptions) =>
      (await import('./commands/review')).reviewCommand(file, all(options)),
    );

  command('share', 'print the card of a stored game, to paste into any chat')
    .argument('[file]', 'a run file (default: the newest game)')
    .option('--html <out>', 'write a web page with the game in it, for any browser')
    .action(async (file: File, options: ShareOptions) =>
      (await import('./commands/share')).shareCommand(file, all(options)),
    );

  command('play', "play the very dungeon of a friend's card")
    .argument('<code...>', 'the challenge code, or the whole card')
    .option('--campaign <file>', "the campaign, if the code is for a player's own")
    .addOption(noSave())
    // A code that was wrapped may go on with a dash.
    .allowUnknownOption()
    .action(async (words: string[], options: PlayOptions) =>
      (await import('./commands/play')).playCommand(words, all(options)),
    );

  command('bot', 'let a bot play many dungeons')
    .addOption(rules())
    .addOption(campaign())
    .addOption(
      new Option('--policy <name>', 'how it plays').choices(Object.keys(POLICIES)).default('default'),
    )
    .addOption(difficulty())
    .addOption(edition())
    .option('--save', "store its games, marked as a bot's, to be watched")
    .option('--games <n>', 'how many', (text) => parseWhole(text, 1, LIMITS.botGames, '--games'), 100)
    .addOption(seed())
    .action(async (options: BotOptions) => (await import('./commands/bot')).botCommand(all(options)));

  const campaigns = command('campaign', 'make and check a campaign of your own');
  const authoring = (usage: string, description: string): Command =>
    withModes(campaigns.command(usage).description(description));
  const author = (): Promise<typeof import('./commands/campaign')> => import('./commands/campaign');
  const authors = <Options>(options: Options): Options => all({ ...campaigns.opts(), ...options });
  authoring('new <file>', 'write a small campaign to start from').action(
    async (file: string, options: ModeOptions) => (await author()).newCampaign(file, authors(options)),
  );
  authoring('check <file>', 'list its mistakes, and let the bots try it')
    .option(
      '--games <n>',
      'for each bot; 0 skips them',
      (text) => parseWhole(text, 0, LIMITS.botGames, '--games'),
      20,
    )
    .action(async (file: string, options: CheckOptions) =>
      (await author()).checkCampaign(file, authors(options)),
    );
  authoring('codex <file>', 'look up its monsters, relics and skills').action(
    async (file: string, options: ModeOptions) => (await author()).showCodex(file, authors(options)),
  );
  authoring('export <name>', 'print a campaign of ours as a file')
    .addOption(edition())
    .action(async (name: string, options: ExportOptions) =>
      (await author()).exportCampaign(name, authors(options)),
    );
  authoring('schema', 'print the JSON Schema of a campaign, for an editor').action(async () =>
    (await author()).printSchema(),
  );

  return withModes(program)
    .allowExcessArguments()
    .action(() => title(program));
}

function withModes(command: Command): Command {
  return command
    .addOption(new Option('--json', 'print JSON, for scripts').conflicts('plain'))
    .option('--plain', 'print plain lines, for screen readers and pipes');
}

async function title(program: Command): Promise<void> {
  const [unknown] = program.args;
  const commands = listed(
    program.commands.map((command) => command.name()),
    'or',
  );
  const mode = modeOf(program.opts());
  if (unknown !== undefined) throw new InputError(`unknown command ${quoted(unknown)}; try ${commands}`);
  if (mode === 'json') throw new InputError(`--json needs a command: ${commands}`);
  await show({ ...program.opts(), save: true });
}
