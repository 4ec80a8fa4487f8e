import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { encode } from 'fast-png';
import { parse } from 'yaml';
import { fromJSONSchema } from 'zod';
import { campaignReference } from '../../scripts/campaign-reference';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { chooseAction, playOut } from '../../source/analysis/bots/play';
import { bossesOn, lookUp } from '../../source/campaign/model/content';
import { isBossFight } from '../../source/campaign/model/state';
import { startCampaign } from '../../source/campaign/rules';
import { CAMPAIGNS } from '../../source/content/campaigns';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { SeededDice } from '../../source/core/dice';
import { CAMPAIGN_LIMITS } from '../../source/core/limits';
import { times } from '../../source/core/lists';
import { CLEAR, PICTURE_LIMITS } from '../../source/core/picture';
import { formatAction } from '../../source/dungeon/actions';
import { monstersOf } from '../../source/dungeon/state';
import { readCampaignFile } from '../../source/flows/mods';
import { loadCreatures } from '../../source/flows/tables';
import { momentAtFight } from '../../source/games/campaign/chosen-fight';
import { campaignGame, modGame } from '../../source/games/campaign/game';
import { VERSION } from '../../source/games/game';
import {
  campaignAsJson,
  campaignAsYaml,
  campaignSchema,
  readCampaign,
} from '../../source/import/campaign/index';
import { readPicture } from '../../source/import/picture';
import { pngsBeside } from '../../source/storage/read-file';
import { codexOf } from '../../source/text/campaign/codex';
import { withCommas } from '../../source/text/words';
import { creatureSprite, monsterSpriteIn } from '../../source/ui/graphics/sprites';
import { scratchFolder } from '../support/program';

const OURS = 'extends: expedition\nedition: 2\n';

function contentOf(text: string) {
  const { content, mistakes } = readCampaign(text);
  expect(mistakes).toEqual([]);
  return content;
}

const told = (findings) => findings.map(({ line, text }) => `${line} ${text}`);
const mistakesIn = (text: string) => told(readCampaign(text).mistakes);

function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

describe.each(CAMPAIGNS)('the export of $id, edition $edition', (ours) => {
  const content = contentOf(campaignAsYaml(ours));

  test('holds all of it, as YAML and as JSON', () => {
    expect(content).toMatchObject({
      ...JSON.parse(JSON.stringify(ours)),
      id: expect.stringMatching(/^mod-/),
    });
    expect(contentOf(JSON.stringify(campaignAsJson(ours), undefined, '\t'))).toEqual(content);
  });

  test('gives the same game, in the same words', () => {
    const [one, other] = [campaignGame(ours), modGame(content)].map((game) => {
      const dice = SeededDice.from('export');
      const moments = [game.start({ seed: 'export' })];
      for (
        let { frame } = moments[0];
        frame.actions.length > 0 && moments.length < 120;
        { frame } = moments.at(-1)
      )
        moments.push(
          game.play(frame, formatAction(chooseAction(campaignBot, frame.state, 'tactical', dice))),
        );
      return moments.map((moment) => [
        { ...game.narrator.json(moment), rules: '' },
        game.narrator.log(moment),
      ]);
    });
    expect(other).toEqual(one);
  });
});

test.each(CAMPAIGNS)(
  '$id, edition $edition, goes on from a chosen fight, and can be stored',
  async (content) => {
    const reader = await campaignGame(content).reader();
    for (const group of [['rat'], bossesOn(content.floors[1]).slice(0, 1)]) {
      const moment = momentAtFight(startCampaign(content, 'chosen'), 1, group);
      const { state } = moment.frame;
      expect([state.depth, monstersOf(state)[0].kind, isBossFight(state)]).toEqual([
        1,
        group[0],
        group[0] !== 'rat',
      ]);
      const record = JSON.parse(JSON.stringify(campaignGame(content).write(moment, undefined)));
      reader.checkPlayable(reader.read(record, VERSION, undefined, { seed: 'chosen' }).moment.frame);
      const giants = state.party.map((member) => member.grown(5000, 500));
      expect(playOut(campaignBot, { ...state, party: giants }, 'rote').won).toBe(true);
    }
  },
);

describe('a file that extends ours', () => {
  test.each(['route: null', 'monsters: { goblin: null, rat: null }'])(
    'loses an opening that can not be with %s',
    (text) => {
      expect(contentOf(`extends: expedition\nedition: 3\n${text}`).floors[0]).not.toHaveProperty(
        'opening',
        expect.anything(),
      );
    },
  );

  test('changes only the fields that it names, and fills in what a new entry leaves out', () => {
    const { monsters, floors, relics } = contentOf(`${OURS}
monsters:
  rat: { health: 9, traits: { armor: 1 } }
  mud-crab: { health: 5, power: 2, moves: [{ effects: [{ do: damage, perPower: 1 }] }] }
floors:
  2: { natives: [mud-crab] }`);
    expect(lookUp(monsters, 'rat')).toEqual({
      ...lookUp(EXPEDITION_2.monsters, 'rat'),
      health: 9,
      traits: { armor: 1 },
    });
    expect(monsters.at(-1)).toEqual({
      ...{ id: 'mud-crab', name: 'Mud Crab', health: 5, power: 2, answer: '' },
      moves: [{ name: 'Attack', aim: 'foe', effects: [{ do: 'damage', amount: 0, perPower: 1 }] }],
    });
    expect(floors).toEqual(EXPEDITION_2.floors.with(1, { ...EXPEDITION_2.floors[1], natives: ['mud-crab'] }));
    expect(relics).toEqual(EXPEDITION_2.relics);
  });

  test('removes with null, from the inherited lists too, and keeps only what a list of ids names', () => {
    const content = contentOf(
      `${OURS}monsters: { rat: null, hydra: ~ }\nfloors: { 1: null }\nrelics: [anvil]\nladder: null`,
    );
    expect(JSON.stringify(content)).not.toMatch(/"rat"|"hydra"|Cellars|"ladder"|five floors/);
    expect([content.floors.length, content.relics.map(({ id }) => id)]).toEqual([4, ['anvil']]);
  });

  test('may turn a relic into one of the other form', () => {
    const { relics } = contentOf(
      `${OURS}relics: { whetstone: { on: kill, aim: self, effects: [{ do: cure }] } }`,
    );
    expect(lookUp(relics, 'whetstone')).toEqual({
      id: 'whetstone',
      name: 'Whetstone',
      on: 'kill',
      aim: 'self',
      effects: [{ do: 'cure' }],
    });
  });

  test.each(CAMPAIGNS)('is pinned to $id, edition $edition', ({ id, edition, floors }) => {
    expect(contentOf(`extends: ${id}\n${edition ? `edition: ${edition}` : ''}`).floors).toEqual(floors);
  });

  test('has an id by its content, however it is typed', () => {
    const plain = `${OURS}name: Zoë\nrotates: false\nmonsters:\n  black-knight:\n    health: 9\n    power: 9\n`;
    const { id } = contentOf(plain);
    const alike = [
      plain.replaceAll('\n', '\r\n'),
      plain.replaceAll(' ', '\xa0'),
      plain.normalize('NFD'),
      `${plain}  rat: { name: Rat }`,
      `\`\`\`yaml\n---\n${plain}\`\`\`\n`,
      plain
        .replace('health: 9', 'Health: "9" # more')
        .replace('false', 'No')
        .replace('expedition', 'Expedition'),
      plain
        .replace('black-knight', 'Black Knight')
        .replace('health: 9\n    power: 9', 'power: &n 9.0\n    <<: { health: *n }'),
    ];
    expect(alike.map((text) => contentOf(text).id)).toEqual(alike.map(() => id));
    expect(contentOf(plain.replace('9', '10')).id).not.toBe(id);
    for (const bytes of [Buffer.from(`\ufeff${plain}`), Buffer.from(`\ufeff${plain}`, 'utf16le')])
      expect(readCampaignFile(join(folderWith({ 'my.yaml': bytes }), 'my.yaml')).content.id).toBe(id);
  });
});

test.each(['natives: [imp], bosses: [imp]', 'groups: [[imp]], elites: [[imp]], boss: [imp]'])(
  'from nothing, classes, a monster and a floor with %s make a game',
  (floor) => {
    const content =
      contentOf(`classes: { a: &hero { health: 20, power: 5 }, b: *hero, c: *hero, d: *hero, e: *hero }
monsters: { imp: { health: 9, power: 1, moves: [{ effects: [{ do: damage, amount: 1 }] }] } }
floors: { 1: { ${floor} } }
score: { fight: 7 }`);
    expect(content.score).toEqual({ fight: 7, treasure: 1, health: 5 });
    expect(modGame(content).playOut({ seed: 'least' }, 'tactical').won).toBe(true);
  },
);

test('every mistake is told at once, with its line and the nearest right word', () => {
  expect(
    mistakesIn(`${OURS}id: expedition
monsters:
  rat: { helth: 0 }
  gobln: { health: 9 }
  rat: {}
  ogre: { power: lots, moves: [{ effects: [{ do: summon, monster: wlof }] }] }
  bat: { moves: [], picture: dragn }
  skeleton: null
relics:
  anvill: null
floors:
  1: { natives: [rat, slme, skeleton], scenery: crpyt }
  7: { natives: [rat], bosses: [lich] }`),
  ).toEqual([
    expect.stringContaining('3 id: there is no field "id"'),
    '5 monsters.rat.helth: there is no field "helth"; the nearest is "health"',
    '5 monsters.rat.health: must be a whole number from 1 to 1000000, not "0"',
    '6 monsters.gobln: is new, so it needs power and moves; of those that there are, the nearest is "goblin"',
    '7 monsters.rat: is there twice; the first is on line 5',
    '8 monsters.ogre.power: must be a whole number from 0 to 1000000, not "lots"',
    '8 monsters.ogre.moves.1.effects.1.monster: there is no monster "wlof"; the nearest is "wolf"',
    '9 monsters.bat.picture: there is no picture of ours "dragn"; the nearest is "dragon"',
    '9 monsters.bat.moves: must not be empty',
    '12 relics.anvill: there is no entry "anvill"; the nearest is "anvil"',
    '14 floors.1.scenery: there is no scenery "crpyt"; the nearest is "crypt"',
    '14 floors.1.natives.2: there is no monster "slme"; the nearest is "slime"',
    '14 floors.1.natives.3: "skeleton" is named here, but line 10 removes it',
    '15 floors.7: there is no floor 6 before it',
  ]);
});

const doubling = times(30, (level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);

test.each([
  ['', '1 the file is empty'],
  ['name: Mine', '1 a campaign needs classes, monsters and floors'],
  ['extends: expediton', '1 extends: there is no campaign of ours "expediton"; the nearest is "expedition"'],
  ['extends: expedition\nedition: 1', '2 edition: expedition has no edition "1"'],
  [`${OURS}monsters:\n\trat: {}`, '4 this line is indented with a tab'],
  [`${OURS}monsters:\n  rat: {}\n bat: {}`, '5 this line is not indented like'],
  [`${OURS}name: "Mine\nnote: x`, '3 the " here is never closed'],
  [`${OURS}monsters: { rat: {}\nnote: x`, '3 the { here is never closed'],
  [`${OURS}name: Part one: rats`, '3 a second colon follows'],
  [`${OURS}name: “Part one: rats”`, '3 curly quotes do not hold'],
  [`${OURS}name: #1 Rats`, '3 name: has no value: "#1 Rats" is left out'],
  [`${OURS}camp:\n  - rest\n  -raise`, '5 a space must follow the "-"'],
  [`${OURS}camp:\n  - rest\n  – raise`, '5 an item of a list begins with a plain "-"'],
  [`${OURS}skills: { smoke: {} }`, 'It belongs in a place such as classes.ID.skills'],
  [`${OURS}monsters: { rat: { natives: [rat] } }`, 'such as floors.1.natives'],
  [`${OURS}monsters: { rat: { hp: 3 } }`, ', of name, health, power'],
  [`${OURS}attack: { aim: everyone }`, ', of foe, foes, ally'],
  [`${OURS}attack: { effects: [{ do: poison }] }`, 'write "do: status" and "status: poison"'],
  [`extends: descent\nfloors: { 1: { groups: [rat, rat] } }`, '2 floors.1.groups: must be a list of groups'],
  [`${OURS}scar:`, '3 scar: has no value'],
  [`${OURS}focus: { most:9 }`, '3 focus.most:9: a space must follow the colon'],
  [`${OURS}monsters:\n  - id: rat`, '3 monsters: must have each entry under its id'],
  [`${OURS}name: !!js/function f`, '3 a campaign is only data'],
  [`${OURS}camp: !!omap [a: b]`, '3 a campaign is only data'],
  [`${OURS}---\nname: x`, '3 a second document'],
  [`${OURS}camp: &self [*self]`, '3 the alias "*self" has no anchor before it'],
  [`a: ${'['.repeat(50_000)}`, '1 this is nested past the limit of 20 levels'],
  [`a0: &a0 x\n${doubling.join('\n')}`, 'with its aliases, the file is past the limit of 40,000 values'],
  [`a: &a x\nb: [${'*a, '.repeat(101)}]`, '2 this is past the limit of 100 aliases'],
  [`${OURS}twists: [${'{}, '.repeat(501)}]`, '3 twists: must have at most 500 items'],
  [
    `${OURS}monsters: { ${times(501, (index) => `m${index}: 1`).join(', ')} }`,
    '3 monsters.m0: must have fields',
  ],
  [
    `${OURS}monsters:\n  rat:\n    picture: |\n      .MM.\n      .MZ.`,
    '7 monsters.rat.picture: "Z" is no colour',
  ],
  [`${OURS}classes: { bard: { picture: [${'M'.repeat(13)}, M] } }`, 'at most 12 letters wide'],
])('slip %# is named', (text, cause) => {
  expect(mistakesIn(text)[0]).toContain(cause);
});

test('one slip is one mistake, and a new id is not taken for a far one of ours', () => {
  expect(mistakesIn(`${OURS}attack: { effects: [{ do: heal, amount:1 }] }`)).toHaveLength(1);
  expect(mistakesIn(`${OURS}monsters: { toadstool: { health: 1, power: 1 } }`)).toEqual([
    '3 monsters.toadstool: is new, so it needs moves',
  ]);
});

test('a field of another kind of effect is not sent elsewhere', () => {
  expect(mistakesIn(`${OURS}attack: { effects: [{ do: heal, amount: 1, pierce: yes }] }`)).toEqual([
    expect.stringMatching(/no field "pierce"[^.]*$/),
  ]);
});

test('a text that a # cuts short is warned of, and a plain comment is not', () => {
  const { warnings } = readCampaign(
    `${OURS}name: Rats #1\nnote: Rats # many\ngoal: "Win" #all\nscar: 1 #few`,
  );
  expect(told(warnings)).toEqual([expect.stringContaining('3 name: "#1" is left out')]);
});

test('curly quotes fall from a word, and stay in a text', () => {
  const file =
    'extends: <descent>\nscar: <2>\nrelics: [<whetstone>]\nattack: { aim: <foes>, picture: <rat> }\nnote: “Hi”';
  const content = contentOf(file.replace(/<(\w+)>/g, '“$1”'));
  expect([content, content.note]).toEqual([contentOf(file.replace(/[<>]/g, '')), '“Hi”']);
});

test('the codex has first what no campaign of ours has', () => {
  const chapters = codexOf(readCampaignFile('assets/examples/starter.yaml').content);
  expect(chapters.map(({ articles }) => articles[0].id)).toEqual(['toadstool', 'lucky-spoon', 'inspire']);
});

test('no file is worse than refused', () => {
  const lines = readFileSync('assets/examples/turncoats.yaml', 'utf8').split('\n');
  const junk = [
    'null',
    '',
    '[]',
    '{}',
    '[[]]',
    '[null]',
    '{ a: b }',
    '[{}]',
    '-1',
    'x',
    '__proto__',
    '[rat]',
  ];
  const dice = SeededDice.from('slips');
  for (let round = 0; round < 15; round++) {
    const slipped = lines.map((line) =>
      dice.chance(5) ? line.replace(/: [\w .]+$|: \[[^[]*\]$/, `: ${dice.pick(junk)}`) : line,
    );
    const { content, mistakes } = readCampaign(slipped.join('\n'));
    expect(mistakes.length > 0).toBe(content === undefined);
  }
});

test('what the file writes and no game can hold is warned of', () => {
  const { content, warnings } = readCampaign(`${OURS}monsters:
  loner: { health: 5, power: 1, moves: [{ effects: [] }] }
  ogre: { health: 90 }
  rat:
services: { nap: { does: heal, amount: 1 } }`);
  expect(content).toBeDefined();
  expect(told(warnings)).toEqual([
    '4 monsters.loner: can never appear: no floor names it, and nobody summons it',
    expect.stringContaining('5 monsters.ogre: can never appear: a native has a health of at most 57'),
    expect.stringContaining('6 monsters.rat: nothing is indented under it'),
    '7 services.nap: can never appear: neither the camp nor the shop names it',
  ]);
});

describe('a picture', () => {
  const [RED, PINK] = [0xff0000, 0xf890b0];
  const png = (width: number, height: number) =>
    encode({
      width,
      height,
      data: new Uint8Array(times(width * height, (at) => (at ? [255, 0, 0, 255] : [0, 0, 0, 0])).flat()),
    });
  const folder = folderWith({
    'small.png': png(2, 1),
    'large.png': png(56, 56),
    'huge.png': png(257, 1),
    'torn.png': png(9, 9).subarray(0, 50),
    'text.png': 'a secret',
    'indexed.png': encode({
      width: 2,
      height: 1,
      depth: 1,
      channels: 1,
      palette: [
        [0, 0, 0, 0],
        [255, 0, 0, 255],
      ],
      data: Uint8Array.of(64),
    }),
    'grey.png': encode({ width: 2, height: 1, depth: 2, channels: 1, data: Uint8Array.of(0b01110000) }),
  });
  mkdirSync(join(folder, 'inner'));
  symlinkSync(join(folder, 'small.png'), join(folder, 'inner', 'link.png'));
  const read = (text: string, from = folder) => readPicture(text, pngsBeside(join(from, 'my.yaml')), true);

  test.each([
    [
      '.M\nM',
      [
        [CLEAR, PINK],
        [PINK, CLEAR],
      ],
    ],
    ['M/./M', [[PINK], [CLEAR], [PINK]]],
    ['Black Knight', 'black-knight'],
    ['./small.png', [[CLEAR, RED]]],
    ['indexed.png', [[CLEAR, RED]]],
    ['grey.png', [[0x555555, 0xffffff]]],
    ['large.png', times(14, () => times(14, () => RED))],
  ])('is read from %j', (text, picture) => expect(read(text)).toEqual({ picture }));

  test.each([
    ['../small.png', 'in the same folder'],
    [join(folder, 'small.png'), 'in the same folder'],
    ['link.png', 'it is a link'],
    ['none.png', 'there is no such file'],
    ['notes.txt', 'is not a PNG'],
  ])('is not looked for at %j', (text, cause) =>
    expect(read(text, join(folder, 'inner'))).toEqual({ mistake: expect.stringContaining(cause) }),
  );

  test.each([
    ['huge.png', '257 by 1 pixels'],
    ['torn.png', 'damaged'],
    ['text.png', 'not a PNG'],
  ])('is refused from %j', (text, cause) =>
    expect(read(text)).toEqual({ mistake: expect.stringContaining(cause) }),
  );

  test('is drawn on the ground; without one, a monster looks like its namesake or gets a look of its own', () => {
    const content = contentOf(`${OURS}monsters:
  dot: { <<: &numbers { health: 1, power: 1, moves: [{ effects: [] }] }, picture: [M, M] }
  giant-rat: *numbers
  thing: *numbers
  other: *numbers`);
    const imageOf = (id: string) => monsterSpriteIn(content, id).image;
    expect([9, 10, 11].map((y) => imageOf('dot').at(5, y))).toEqual([CLEAR, PINK, PINK]);
    expect(imageOf('giant-rat')).toBe(imageOf('rat'));
    expect(new Set(['thing', 'other', 'nobody'].map((id) => JSON.stringify(imageOf(id)))).size).toBe(3);
  });

  test("in a creature table is the creature's look, and one that can't be read costs only a note", () => {
    const file = join(folder, 'zoo.csv');
    writeFileSync(
      file,
      'type,attack,defense,armor,strength,picture\nAnt,1,1,0,1,small.png\nBee,1,1,0,1,bee.jpg\n',
    );
    const notes = [];
    const [ant, bee] = loadCreatures([file], (note) => notes.push(note)).slice(-2);
    expect([creatureSprite(ant).image.at(6, 11), bee.picture]).toEqual([RED, undefined]);
    expect(notes).toEqual([expect.stringContaining('line 3: the picture is skipped')]);
  });
});

test.each(['starter', 'turncoats', 'lighthouse'])('the example %s has nothing to be told of', (name) => {
  expect(readCampaignFile(`assets/examples/${name}.yaml`)).toMatchObject({ mistakes: [], warnings: [] });
});

test('the JSON Schema takes what the loader takes, and knows the fields and the ranges', () => {
  const schema = fromJSONSchema(JSON.parse(JSON.stringify(campaignSchema())));
  const examples = ['starter', 'turncoats', 'lighthouse'].map((name) =>
    parse(readFileSync(`assets/examples/${name}.yaml`, 'utf8')),
  );
  for (const file of [...examples, ...CAMPAIGNS.map(campaignAsJson)])
    expect(schema.safeParse(file).error).toBeUndefined();
  for (const rat of [{ helth: 1 }, { health: 0 }])
    expect(schema.safeParse({ monsters: { rat } }).success).toBe(false);
});

test("the manual's example loads, and its limits and its reference are as they are", () => {
  const manual = readFileSync('docs/campaigns.md', 'utf8');
  const { bytes, depth, aliases, values } = CAMPAIGN_LIMITS;
  expect(readCampaign(manual.split('```')[1].replace('yaml', ''))).toMatchObject({
    mistakes: [],
    warnings: [],
  });
  expect(manual.replace(/\s+/g, ' ')).toContain(
    `${bytes / 1024} kB, ${depth} levels of nesting, ${aliases} aliases or ${withCommas(values)} values, and a PNG past ${PICTURE_LIMITS.pngBytes / 1024} kB or ${PICTURE_LIMITS.pngSide} by`,
  );
  expect(manual).toContain(campaignReference());
});
