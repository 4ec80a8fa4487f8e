import { type Bot, type BotGame, playOut, type Policy } from '../../analysis/bots/play';
import type { Content } from '../../campaign/model/content';
import type { Frame } from '../../core/moment';
import { formatAction, parseAction } from '../../dungeon/actions';
import type { DungeonEvent } from '../../dungeon/events';
import { type DungeonFrame, reduceDungeon, type RuleSet } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import { dungeonNarrator } from '../../text/dungeon/narrator';
import type { DungeonWords } from '../../text/dungeon/words';
import { editionOf, type Game, type Setup } from '../game';
import { diff } from '../patch';

const FAMILY = 'dungeon';

export interface DungeonGame<Shown extends DungeonFrame = DungeonFrame, Event = unknown> extends Game<
  Shown,
  Event
> {
  /** The size of the levels, if the player may choose another. */
  readonly defaultSize?: Setup['size'];
  /** What a campaign's new runs play. */
  readonly content?: Content;
  readonly words: DungeonWords<Shown, Event>;
  readonly bot: Bot<Shown['state']>;
  playOut(setup: Setup, policy: Policy, onCommand?: (command: string) => void): BotGame;
}

/** What `dungeonGame` does in the same way for every dungeon. */
type Common = 'family' | 'narrator' | 'start' | 'play' | 'end' | 'setupOf' | 'write' | 'playOut';

interface DungeonDefinition<State extends DungeonState, OwnEvent, Shown extends Frame<State>> extends Omit<
  DungeonGame<Shown, DungeonEvent | OwnEvent>,
  Common | 'bot'
> {
  readonly rules: RuleSet<State, OwnEvent>;
  readonly bot: Bot<State>;
  readonly begin: (setup: Setup) => State;
  readonly frameOf: (state: State) => Shown;
}

export function dungeonGame<State extends DungeonState, OwnEvent, Shown extends Frame<State>>({
  rules,
  bot,
  begin,
  frameOf,
  ...particular
}: DungeonDefinition<State, OwnEvent, Shown>): DungeonGame<Shown, DungeonEvent | OwnEvent> {
  return {
    ...particular,
    bot,
    family: FAMILY,
    narrator: dungeonNarrator(particular.words, (state) => rules.score(state)),
    start: (setup) => ({ command: null, events: [{ type: 'started' }], frame: frameOf(begin(setup)) }),
    play(frame, command) {
      const { state, events } = reduceDungeon(rules, frame.state, parseAction(command));
      return { command, events, frame: frameOf(state) };
    },
    end: ({ state }) =>
      state.phase === 'won' || state.phase === 'lost'
        ? { result: state.phase, score: Math.min(rules.score(state), Number.MAX_SAFE_INTEGER) }
        : undefined,
    setupOf: (header) => {
      const { seed, size, difficulty } = header;
      return { seed, size, difficulty, edition: editionOf(particular, header) };
    },
    write: ({ command, events, frame }, previous) => ({
      action: command,
      events: events.map((event) => packed(event as DungeonEvent)),
      patch: diff(previous, frame),
    }),
    playOut: (setup, policy, onCommand) =>
      playOut(bot, begin(setup), policy, onCommand && ((_state, action) => onCommand(formatAction(action)))),
  };
}

export function isDungeon(game: Game): game is DungeonGame {
  return game.family === FAMILY;
}

/** Attacks are most of a file, so they are stored without the names of the fields that all of them have. */
function packed(event: DungeonEvent): unknown {
  if (event.type !== 'attack') return event;
  const { type, by, who, hit, damage, health, ...rest } = event;
  return [by, who, hit, damage, health, ...(Object.keys(rest).length > 0 ? [rest] : [])];
}

/** Whether two frames of one dungeon, the later following from the earlier in one fight, are in the same round. */
export function isSameRound(earlier: Frame, later: Frame): boolean {
  const [was, now] = [earlier, later].map(({ state }) => (state as Partial<DungeonState>).fight?.round);
  return was !== undefined && was === now;
}

/** The classes of a party that has not yet set out, in their order. */
export function partyAtMuster(frame: Frame): string[] | undefined {
  const { phase, party } = frame.state as DungeonState;
  return phase === 'muster' ? party.members.map(({ kind }) => kind) : undefined;
}
