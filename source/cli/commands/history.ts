import { warn } from '../../host/index';
import { type HistoryFilter, passesFilter, readHistory } from '../../storage/history';
import { textsOf } from '../../text/words';
import { modeOf, type ModeOptions, print, printJson } from '../output';
import { show } from '../show';

export type HistoryOptions = ModeOptions & HistoryFilter;

const FAME_PLACES = 3;

export async function historyCommand(options: HistoryOptions): Promise<void> {
  const mode = modeOf(options);
  if (mode === 'screen')
    return show({ save: true }, async () => (await import('../../flows/history')).historyView(options));
  const { games, problems } = readHistory();
  problems.forEach(warn);
  // A script has always been given the bots' games too.
  const filter = {
    ...options,
    bots: options.bots || mode === 'json' || !(options.plain || process.stdin.isTTY),
  };
  const shown = games.filter((game) => passesFilter(game, filter));
  if (mode === 'json')
    return printJson(
      shown.map(({ at, startedAt, size, ...game }) => ({ ...game, date: new Date(at).toISOString() })),
    );
  if (games.length === 0) return print(['No games yet.']);
  const { describeGame, describeSelection, famePage } = await import('../../flows/history');
  print([
    ...shown.map((game, index) => `${index + 1}. ${describeGame(game)} File: ${game.file}`),
    describeSelection(games, filter, '--bots lists them.'),
    ...(shown.some(({ result, assisted, bot }) => result === 'won' && !assisted && !bot)
      ? ['', ...textsOf((await famePage(shown, FAME_PLACES)).messages)]
      : []),
  ]);
}
