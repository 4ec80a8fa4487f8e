import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { run, runFiles, scratchFolder } from '../support/program';

/** It takes the name of ours, and is easily won. */
const IMPOSTOR = `name: Expedition
extends: descent
monsters:
  blob: { health: 30, power: 1, picture: dragon, moves: [{ effects: [{ do: damage, perPower: 1 }] }] }
floors: { 1: { boss: [blob], groups: [[blob]], elites: [[blob]] }, 2: null, 3: null, 4: null, 5: null }
`;
const TO_THE_END = `begin\n${'explore\nauto\ntake 1\nleave\n'.repeat(60)}`;

function written(text: string) {
  const file = join(scratchFolder(), 'my.yaml');
  writeFileSync(file, text);
  return file;
}

test('a new campaign goes straight to a fight on any floor, and is never written over', () => {
  const file = join(scratchFolder(), 'my.yaml');
  expect(run(`campaign new ${file}`).status).toBe(0);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Angry', 'Calm'));
  expect(run(`campaign new ${file}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already there'),
  });
  const { lines, home } = run(`dungeon --campaign ${file} --fight toadstool,rat --floor 2 --json`);
  const [{ phase, level, monsters, relics }] = lines();
  expect([phase, level, monsters.map(({ name }) => name)]).toEqual(['combat', 2, ['Calm Toadstool', 'Rat']]);
  expect(relics.length).toBeGreaterThan(0);
  expect(run('dungeon --resume --json', { home, input: 'auto\n' }).lines()).toHaveLength(2);
  expect(run('history --json', { home }).json()).toMatchObject([{ assisted: true, name: 'My Campaign' }]);
});

test('check gives the mistakes, or else what the bots make of it', () => {
  const broken = run(`campaign check ${written('extends: descent\nscra: 1')} --json`);
  expect([broken.status, broken.json()]).toEqual([
    2,
    { errors: [{ line: 2, message: expect.stringContaining('"scar"') }], warnings: [] },
  ]);
  const deadly = written(IMPOSTOR.replace('health: 30, power: 1', 'health: 9000, power: 900'));
  const { bots } = run(`campaign check ${deadly} --games 1 --json`).json();
  expect(bots.master).toMatchObject({ games: 1, wins: 0, deathsByLevel: { 1: 1 }, killers: { blob: 1 } });
  expect(bots.tactical).toEqual(run(`bot --campaign ${deadly} --policy tactical --games 1 --json`).json());
});

test('a run outlives its file, and has a hall of its own, whatever it calls itself', () => {
  const file = written(IMPOSTOR);
  const { home } = run(`dungeon --campaign ${file} --seed one --json`);
  writeFileSync(file, IMPOSTOR.replace('health: 30', 'health: 31'));
  run(`dungeon --campaign ${file} --seed one --json`, { home, input: TO_THE_END });
  rmSync(file);
  const [first] = runFiles(home);
  const played = run(`dungeon --resume ${first} --json`, { home, input: TO_THE_END }).lines();
  expect(played.at(-1).phase).toBe('won');
  expect(run(`replay ${first} --json`, { home }).lines().at(-1).party).toEqual(played.at(-1).party);
  expect(run(`replay ${first} --plain`, { home }).stdout).toContain('Mod: Expedition dungeon. Seed: one');
  expect(run(`review ${first} --json`, { home }).json()).toHaveProperty('accuracy');
  const [start, hinted] = run(`dungeon --resume ${first} --from 1 --json`, { home, input: 'hint\n' }).lines();
  expect(start.actions).toContain(hinted.hint.commands[0]);
  const halls = run('history --plain', { home }).stdout.match(/Hall of fame.*/g);
  expect(new Set(halls).size).toBe(2);
  for (const hall of halls) expect(hall).toMatch(/, Mod: Expedition \(\w{6}\)$/);
});
