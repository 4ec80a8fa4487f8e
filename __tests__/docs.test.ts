import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { bestiaryRows } from '../scripts/bestiary-table';
import { BESTIARY } from '../source/content/bestiary/index';
import { TERMS } from '../source/content/bestiary/terms';
import { DESCENT } from '../source/content/descent/index';
import { expeditionTables } from '../scripts/expedition-tables';
import { EXPEDITION } from '../source/content/expedition/index';
import { describeRelic } from '../source/text/campaign/relics';
import { COMMAND_NAMES } from '../source/ui/keys/commands';
import { helpRow } from '../source/ui/keys/legend';
import { offersOf } from '../source/ui/keys/offers';

const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8').replace(/ +/g, ' ');

test('the manual lists every key as the help screen does', () => {
  const rows = COMMAND_NAMES.flatMap((name) => offersOf({ [name]: () => {} }, {})).map(helpRow);
  expect(rows).toHaveLength(COMMAND_NAMES.length);
  expect(rows.filter(({ keys, help }) => !page('keys').includes(`| \`${keys}\` | ${help} |`))).toEqual([]);
});

test('the manual describes every relic as the game does', () => {
  expect(
    DESCENT.relics.filter(
      (relic) => !page('descent').includes(`| ${relic.name} | ${describeRelic(DESCENT, relic)} |`),
    ),
  ).toEqual([]);
});

test("the manual has the bestiary's table and the draft's numbers as they are", () => {
  const manual = page('draft').replace(/\n +/g, ' ');
  expect(manual).toContain(`- |\n${bestiaryRows(BESTIARY).join('\n')}\n\n`);
  const { purse, marketSize, teamSize, consolation, kept, winsNeeded, mostMatches } = TERMS;
  const phrases = [
    `has ${purse} gold`,
    `the ${marketSize} creatures`,
    `each has ${teamSize}`,
    `gets ${consolation} gold`,
    `keeps ${kept} fighters`,
    `win ${winsNeeded} matches`,
    `after ${mostMatches} matches`,
  ];
  expect(phrases.filter((phrase) => !manual.includes(phrase))).toEqual([]);
});

test("the manual has Expedition's tables and numbers as they are", () => {
  const manual = page('expedition');
  for (const rows of Object.values(expeditionTables(EXPEDITION)))
    expect(manual).toContain(`- |\n${rows.join('\n')}\n\n`);
  const { edition, focus, survey, afterBoss, growth } = EXPEDITION;
  const phrases = [
    `is edition ${edition}`,
    `holds up to ${focus.most}`,
    `${survey.fights} fights, ${survey.elites} elites, ${survey.events} events`,
    `has ${survey.torches} torches`,
    `gains ${afterBoss.health} full health and ${afterBoss.power} power, and heals ${afterBoss.healing}%`,
    `${growth.power} power and ${growth.health} health`,
    `can know ${growth.mostSkills}`,
  ];
  expect(phrases.filter((phrase) => !manual.includes(phrase))).toEqual([]);
});
