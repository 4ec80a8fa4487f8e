import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { RELICS } from '../source/rulesets/descent/content/relics';
import { describeGoods } from '../source/text/dungeon/effects';
import { COMMANDS } from '../source/ui/keys/commands';

const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8').replace(/ +/g, ' ');

test('the manual lists every key as the help screen does', () => {
  expect(
    Object.values(COMMANDS).filter(({ shown, help }) => !page('keys').includes(`| \`${shown}\` | ${help} |`)),
  ).toEqual([]);
});

test('the manual describes every relic as the game does', () => {
  expect(
    RELICS.filter(({ id, name }) => !page('descent').includes(`| ${name} | ${describeGoods(id)} |`)),
  ).toEqual([]);
});
