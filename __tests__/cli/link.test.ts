import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { LINK_LIMITS } from '../../source/core/limits';
import { draft } from '../../source/games/draft/game';
import { withoutSecrets } from '../../source/games/draft/secrets';
import { invitationText, parseInvitation } from '../../source/link/invitation';
import { RELEASE } from '../../source/link/messages';
import { momentsOf, readRecording } from '../../source/storage/recording';
import { resumeRun } from '../../source/storage/resume';
import { PROGRAM, run, runFiles, scratchFolder } from '../support/program';

const LOOPBACK = '127.0.0.1';
const HOSTILE = 'Bo\x1b]0;title\x07\x1b[2J\u202e';

const children: ChildProcess[] = [];
const servers: Server[] = [];
const sockets: Socket[] = [];

afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
  for (const server of servers.splice(0)) server.close();
  for (const socket of sockets.splice(0)) socket.destroy();
});

/** One end of a draft, as a real process. */
function start(args: string[], home = scratchFolder(), mode = '--json') {
  const child = spawn(process.execPath, [PROGRAM, 'draft', mode, ...args], {
    env: { ...process.env, CRAWLBRAWL_HOME: home },
  });
  children.push(child);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const end = {
    home,
    output: '',
    /** The last line that was read. */
    now: undefined,
    status: once(child, 'close').then(([status]) => status),
    next: async () => (end.now = JSON.parse((await lines.next()).value)),
    say: (line: string) => child.stdin.write(`${line}\n`),
    kill: () => child.kill('SIGKILL') && end.status,
    async says(text: string) {
      while (!end.output.includes(text)) await sleep(10);
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (end.output += data));
  return end;
}

async function hosting(args: string[] = [], home?: string) {
  const host = start(args.includes('--resume') ? args : ['--host', '0', ...args], home);
  const { invitation: text } = await host.next();
  return { host, text, invitation: parseInvitation(text) };
}

/** Plays the last legal command, which for an order is not the order of buying, and reads both ends' lines. */
async function playUntil(ends, isEnough = (line) => line.phase === 'over') {
  while (!isEnough(ends[0].now)) {
    const [mover, ...others] = ends.filter(({ now }) => now.actions.length > 0);
    expect(others).toEqual([]);
    mover.say(mover.now.actions.at(-1));
    await Promise.all(ends.map((end) => end.next()));
  }
}

const storedBy = async ({ home }) => momentsOf(await readRecording(runFiles(home)[0]));

function kept(socket: Socket) {
  sockets.push(socket);
  return socket.on('error', () => undefined);
}

async function serve(onCall: (socket: Socket) => void) {
  const server = createServer((socket) => onCall(kept(socket))).listen(0, LOOPBACK);
  servers.push(server);
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

/** Passes calls on, as a tunnel would, and keeps what the host sent. */
async function tunnelTo(invitation) {
  const calls: Socket[] = [];
  const tunnel = { fromHost: '', text: '', cut: () => calls.splice(0).forEach((call) => call.destroy()) };
  const port = await serve((guest) => {
    const host = kept(connect(invitation.port, LOOPBACK));
    calls.push(guest, host);
    guest.pipe(host).pipe(guest);
    host.on('data', (data) => (tunnel.fromHost += data));
  });
  return Object.assign(tunnel, { text: invitationText({ ...invitation, port }) });
}

/** Calls the host with these bytes. Gives all that it said, once it has hung up. */
function call({ port }, bytes: string | Buffer) {
  const socket = kept(connect(port, LOOPBACK));
  let heard = '';
  socket.on('data', (data) => (heard += data)).write(bytes);
  return new Promise<string>((done) => socket.on('close', () => done(heard.trim())));
}

const line = (message: object) => `${JSON.stringify(message)}\n`;
const hello = ({ secret }, more = {}) => line({ type: 'join', release: RELEASE, secret, ...more });

test('a whole series tells the guest no secret early, and ends in both Histories', async () => {
  const own = ['--creatures', join(scratchFolder(), 'own.csv')];
  writeFileSync(own[1], 'type,attack,defense,armor,strength\nGrue,2d6,1d6,1,9');
  const { host, invitation } = await hosting(['--player-a', 'human:Ada', ...own]);
  expect(invitation).toMatchObject({ host: LOOPBACK, secret: expect.stringMatching(/^\w{25}$/) });
  const tunnel = await tunnelTo(invitation);
  const guest = start(['--join', tunnel.text, '--player-b', 'human:Bo']);
  const ends = [host, guest];
  const [{ seed, market }] = await Promise.all(ends.map((end) => end.next()));
  expect(guest.now).toMatchObject({ seed: null, market, players: { a: { name: 'Ada' }, b: { name: 'Bo' } } });
  expect(guest.now.market[0].name).toBe('Grue');

  const waiting = ends.find(({ now }) => now.actions.length === 0);
  waiting.say('buy 1');
  expect(await waiting.next()).toMatchObject({ error: expect.stringMatching(/it is .* move/), events: [] });

  let early = '';
  await playUntil(ends, ({ phase }) => phase === 'over' || !(early = tunnel.fromHost));
  expect(early).not.toContain(seed);
  expect(new Set(early.match(/"dice":\[\[?\d[^\]]*/g))).toEqual(new Set(['"dice":[0,0,0,0']));
  expect(guest.now).toEqual({ ...host.now, seat: 'b' });
  expect(await Promise.all(ends.map(({ status }) => status))).toEqual([0, 0]);
  expect(run('history --json', guest).json()).toMatchObject([
    { seed, result: host.now.winner, teams: ['Ada', 'Bo'], assisted: false },
  ]);
  expect(await storedBy(guest)).toEqual(await storedBy(host));
  expect(readFileSync(runFiles(host.home)[0], 'utf8')).not.toContain(invitation.secret);
  expect(ends.flatMap(({ home }) => readdirSync(join(home, 'invitations')))).toEqual([]);
});

test("the guest's bytes are the same whichever order the host has sealed", async () => {
  const [one, other] = await Promise.all(
    [0, -1].map(async (choice) => {
      const { host, invitation } = await hosting(['--seed', '4']);
      const tunnel = await tunnelTo(invitation);
      const ends = [host, start(['--join', tunnel.text])];
      await Promise.all(ends.map((end) => end.next()));
      await playUntil(ends, ({ phase }) => phase === 'order');
      host.say(host.now.actions.at(choice));
      expect(await ends[1].next()).toMatchObject({ command: 'order', turn: 'b' });
      return tunnel.fromHost.replace(/\n+/g, '\n');
    }),
  );
  expect(one).toBe(other);
});

test('a cut link, a killed guest and a killed host lose nothing', async () => {
  const { host, text, invitation } = await hosting(['--seed', '4']);
  const tunnel = await tunnelTo(invitation);
  const guest = start(['--join', tunnel.text]);
  await Promise.all([host.next(), guest.next()]);
  await playUntil([host, guest], ({ turn }) => turn === 'b');
  tunnel.cut();
  await guest.says('The link is down. Waiting for Player A');
  await playUntil([host, guest], ({ phase, turn }) => phase === 'order' && turn === 'b');

  host.output = '';
  await guest.kill();
  await host.says(`Waiting for Player B to rejoin: ${text}`);
  const back = start(['--join', text], guest.home);
  expect(await back.next()).toEqual(guest.now);

  await host.kill();
  await back.says('The link is down');
  back.say(back.now.actions[0]);
  await back.says('Your move is kept');
  const resumed = await hosting(['--resume'], host.home);
  expect(resumed.text).toBe(text);
  expect(await resumed.host.next()).toEqual(host.now);
  await Promise.all([resumed.host.next(), back.next()]);
  expect(back.now).toEqual({ ...resumed.host.now, seat: 'b', seed: null, actions: back.now.actions });
  expect(back.now.events.map(({ type }) => type)).toContain('match');
  expect(runFiles(host.home)).toHaveLength(1);
});

test('a host that is killed before its guest has the end can still hand it over', async () => {
  const { home } = run('draft --json --seed 1 --player-b human');
  const series = await resumeRun(runFiles(home)[0], true);
  while (draft.play(series.moment.frame, series.moment.frame.actions[0]).frame.state.turn)
    series.play(series.moment.frame.actions[0]);
  series.close();
  const { host, invitation } = await hosting(['--resume', '--host', '0'], home);
  const last = line({ type: 'move', command: series.moment.frame.actions[0] });
  kept(connect(invitation.port, LOOPBACK)).end(hello(invitation) + last);
  await host.says('"phase":"over"');
  await host.kill();

  const { stdout, stderr } = run('--plain', { home, input: 'history\n1\nquit\n' });
  expect(stderr).toContain('Waiting for Player B to rejoin');
  expect(stdout).not.toContain('What next?');

  const resumed = await hosting(['--resume'], home);
  const guest = start(['--join', resumed.text]);
  expect(await Promise.all([resumed.host.status, guest.status])).toEqual([0, 0]);
  expect(await storedBy(guest)).toEqual(await storedBy(host));
  expect(run('draft --json --resume', { home }).stderr).toContain('no unfinished run');
});

test('the host turns away all but its guest, and plays on', async () => {
  const { host, text, invitation } = await hosting(['--seed', '4']);
  const silent = Array.from({ length: LINK_LIMITS.callers + 1 }, () => call(invitation, ''));
  expect(await Promise.race(silent)).toBe('');
  const guest = start(['--join', text]);
  await Promise.all([host.next(), guest.next()]);

  const nonsense = [
    'GET / HTTP/1.1\r\n\r\n',
    Buffer.from([0xff, 0, 0x1b, 10]),
    'x'.repeat(LINK_LIMITS.guestBytes + 1),
    '\n'.repeat(10 * LINK_LIMITS.linesASecond),
    line({ type: 'move', command: 'buy 1' }),
    hello(invitation, { name: 'x'.repeat(101) }),
  ];
  expect(await Promise.all(nonsense.map((bytes) => call(invitation, bytes)))).toEqual(nonsense.map(() => ''));
  expect(JSON.parse(await call(invitation, hello(invitation, { release: '0.9.0' }))).why).toBe('release');
  const [wrong, third] = [`${text}x`, text].map((each) => start(['--join', each]));
  expect(await Promise.all([wrong.status, third.status])).toEqual([2, 2]);
  expect([wrong.output, third.output]).toEqual([
    "crawlbrawl: the invitation's secret is wrong; ask the host for it again\n",
    'crawlbrawl: this draft has its guest already\n',
  ]);
  await playUntil([host, guest], ({ phase }) => phase === 'order');
  expect(host.output + guest.output).not.toMatch(/rejoin|link is/);
});

test("a guest can't move for the host or make an illegal move, and its name stays text", async () => {
  const host = start(['--host', '0', '--seed', '2'], undefined, '--plain');
  await host.says('Waiting for your friend');
  const invitation = parseInvitation(host.output);
  const move = (command: string) =>
    call(invitation, hello(invitation, { name: HOSTILE }) + line({ type: 'move', command }));
  await move('buy 1');
  await host.says('Player A, buy fighter 1');
  host.say('buy 2');
  await host.says('Player A buys');
  await move('buy 99');
  host.say('quit');
  expect(await host.status).toBe(0);
  expect(
    run('replay --json', host)
      .lines()
      .map(({ command }) => command),
  ).toEqual([null, 'buy 2']);
  expect(host.output).toContain('Bo\\x1b]0;title\\x07\\x1b[2J\\u202e');
  expect(host.output).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

/** The first message of a host whose series has these players. */
function welcome(a: object, more = {}) {
  const opening = draft.start({ seed: '4', players: { a, b: { kind: 'human', name: 'Bo' } } });
  return line({ type: 'moments', records: [draft.write(withoutSecrets(opening), undefined)], ...more });
}

const ADA = { kind: 'human', name: 'Ada' };

test.each([
  [
    'another version',
    line({ type: 'refused', why: 'release', release: '0.9.0' }),
    'the host has crawlbrawl 0.9.0',
  ],
  ['an escape sequence', line({ type: 'refused', why: 'release', release: HOSTILE }), 'is not a draft'],
  ['a damaged series', welcome(ADA).replace('"turn":"', '"turn":"x'), 'is not a draft'],
  ['a computer', welcome({ kind: 'hard', name: '' }), 'is not a draft'],
  ['a false ending', welcome(ADA, { revealed: { opening: {}, commands: [] } }), 'is not a draft'],
  ['too long a message', 'x'.repeat(LINK_LIMITS.hostBytes + 1), 'past the limit of size'],
  ['a flood', '\n'.repeat(10 * LINK_LIMITS.linesASecond), 'too much at once'],
])('a guest leaves a host that sends %s', async (_, bytes, reason) => {
  const port = await serve((socket) => socket.write(bytes));
  const guest = start(['--join', `${LOOPBACK}:${port}/secret`]);
  expect(await guest.status).toBe(2);
  expect(guest.output).toMatch(new RegExp(`^crawlbrawl: [ -~]*${reason}[ -~]*\n$`));
  expect(readdirSync(guest.home)).toEqual([]);
});

test("a host's name stays text, and a port that is taken is refused", async () => {
  const port = await serve((socket) => socket.write(welcome({ kind: 'human', name: HOSTILE })));
  const guest = start(['--join', `crawlbrawl draft --join ${LOOPBACK}:${port}/secret`], undefined, '--plain');
  await guest.says('Seed: hidden');
  expect(guest.output).toContain('Draft, Bo\\x1b]0;title\\x07\\x1b[2J\\u202e vs. Bo.');
  expect(run(`draft --host ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });
});
