import { readFileSync, writeFileSync } from 'node:fs';
import type { BotSummary, Policy } from '../../analysis/bots/play';
import type { Progress } from '../../analysis/odds/odds';
import { type Content, entryOf } from '../../campaign/model/content';
import { CAMPAIGNS, shippedCampaign } from '../../content/campaigns';
import { codeOf, reasonFor } from '../../core/faults';
import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { codexView } from '../../flows/codex';
import { describeFinding, loadMod, readCampaignFile } from '../../flows/mods';
import { modGame } from '../../games/campaign/game';
import { dungeonNamed } from '../../games/index';
import { warn } from '../../host/index';
import {
  campaignAsJson,
  campaignAsYaml,
  type CampaignReading,
  campaignSchema,
} from '../../import/campaign/index';
import type { Finding } from '../../import/findings';
import { examplePath } from '../../storage/folder';
import { codexOf } from '../../text/campaign/codex';
import { capitalised, counted, listed, percent, quoted, withCommas } from '../../text/words';
import { editionFor } from '../difficulty';
import { modeOf, type ModeOptions, print, printJson, withProgress } from '../output';
import { show } from '../show';
import { playBots } from './bot';

export interface CheckOptions extends ModeOptions {
  readonly games: number;
}

export interface ExportOptions extends ModeOptions {
  readonly edition?: string;
}

/** From the weakest to the strongest, each with the player that it stands for. */
const JUDGES = {
  rote: 'only hits as hard as it can',
  tactical: 'plays with some care',
  master: 'plays very well',
} as const satisfies Partial<Record<Policy, string>>;

export function newCampaign(file: string, { json }: ModeOptions): void {
  const starter = readFileSync(examplePath('starter.yaml'));
  try {
    writeFileSync(file, starter, { flag: 'wx' });
  } catch (error) {
    const reasons: Partial<Record<string, string>> = {
      EEXIST: 'it is already there, and was left as it is',
      ENOENT: 'there is no such folder',
    };
    throw new InputError(`${file}: ${reasons[codeOf(error) ?? ''] ?? reasonFor(error)}`);
  }
  if (json) return printJson({ file });
  const typed = /^[\w./-]+$/.test(file) ? file : `"${file}"`;
  print([
    `Wrote ${file}. Change it in any text editor, and then:`,
    `  crawlbrawl campaign check ${typed}`,
    `  crawlbrawl dungeon --campaign ${typed}`,
    `  crawlbrawl dungeon --campaign ${typed} --fight toadstool`,
  ]);
}

export function exportCampaign(name: string, { edition, json }: ExportOptions): void {
  const ids = [...new Set(CAMPAIGNS.map(({ id }) => id))];
  const content = ids.includes(name) && shippedCampaign(name, editionFor(dungeonNamed(name), edition));
  if (!content) throw new InputError(`there is no campaign ${quoted(name)}; try ${listed(ids, 'or')}`);
  if (json) printJson(campaignAsJson(content));
  else process.stdout.write(campaignAsYaml(content));
}

export function printSchema(): void {
  printJson(campaignSchema());
}

export async function showCodex(file: string, options: ModeOptions): Promise<void> {
  const { name, content } = loadMod(file, warn);
  if (options.json) return printJson(codexOf(content));
  if (modeOf(options) === 'screen') return show({ save: true }, () => codexView(name, content));
  for (const { subject, articles } of codexOf(content))
    print([
      `${capitalised(subject)}:`,
      ...articles.map(({ name, note, facts }) => `${name}${note && ` (${note})`}. ${facts.join(' ')}`.trim()),
    ]);
}

export async function checkCampaign(file: string, options: CheckOptions): Promise<void> {
  const { content, mistakes, warnings } = options.json ? readingOf(file) : readCampaignFile(file);
  const messages = (findings: readonly Finding[]): object[] =>
    findings.map(({ line, text }) => ({ line, message: text }));
  const findings = { errors: messages(mistakes), warnings: messages(warnings) };
  if (!options.json)
    for (const { line, text } of warnings) warn(describeFinding(file, { line, text: `warning: ${text}` }));
  if (!content) {
    if (options.json) printJson(findings);
    throw new InputError(
      ...(options.json ? [] : mistakes.map((mistake) => describeFinding(file, mistake))),
      `${file} has ${counted(mistakes.length, 'mistake')}`,
    );
  }
  if (!options.json) print([describeSoundness(content, warnings.length)]);
  const policies = options.games > 0 ? (Object.keys(JUDGES) as (keyof typeof JUDGES)[]) : [];
  const bots = await withProgress(options, async (progress) => {
    const summaries: [keyof typeof JUDGES, BotSummary][] = [];
    for (const [index, policy] of policies.entries()) {
      const share: Progress = (done) => progress((index + done) / policies.length);
      summaries.push([policy, await playBots(modGame(content), { policy, games: options.games }, share)]);
    }
    return summaries;
  });
  if (options.json) return printJson({ ...findings, bots: Object.fromEntries(bots) });
  print(
    bots.flatMap(([policy, summary]) => [
      `The ${policy} bot ${JUDGES[policy]}.`,
      ...describeTrial(content, summary).map((line) => `  ${line}`),
    ]),
  );
}

/** A file that can't be read at all is one more mistake, so that a script always gets its object. */
function readingOf(file: string): CampaignReading {
  try {
    return readCampaignFile(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { mistakes: [{ line: 1, text: error.message.slice(file.length + 2) }], warnings: [] };
  }
}

function describeSoundness({ name, floors, monsters, relics }: Content, warnings: number): string {
  const parts = [
    counted(floors.length, 'floor'),
    counted(monsters.length, 'monster'),
    counted(relics.length, 'relic'),
  ];
  return `${name} has no mistakes${warnings > 0 ? `, and ${counted(warnings, 'warning')}` : ''}: ${listed(parts)}.`;
}

function describeTrial(
  { floors, monsters }: Content,
  { games, wins, deathsByLevel, killers }: BotSummary,
): string[] {
  const deaths = Object.entries(deathsByLevel).map(
    ([level, count]) => `${count} on floor ${level} (${at(floors, Number(level) - 1).name})`,
  );
  const deadliest = Object.entries(killers)
    .slice(0, 5)
    .map(([id, count]) => `${entryOf(monsters, id)?.name ?? id} ${count}`);
  return [
    `Won ${withCommas(wins)} of ${counted(games, 'game')} (${percent(wins / games)}).`,
    ...(deaths.length > 0 ? [`Lost ${deaths.join(', ')}.`] : []),
    ...(deadliest.length > 0 ? [`Killed by: ${deadliest.join(', ')}.`] : []),
  ];
}
