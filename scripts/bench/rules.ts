import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { median, playOut } from '../../source/analysis/bots/play';
import { memberChoices, monstersAct } from '../../source/campaign/fight/turns';
import type { CampaignState } from '../../source/campaign/model/state';
import { campaignFight, campaignRules, startCampaign } from '../../source/campaign/rules';
import { EXPEDITION_2 } from '../../source/content/expedition/index';
import { sum, times } from '../../source/core/lists';
import type { Action } from '../../source/dungeon/actions';
import { reduceDungeon, tryChoice } from '../../source/dungeon/rule-set';
import { withCommas } from '../../source/text/words';
import { row } from './measure';

const GAMES = 10;
const RUNS = 7;

/** How many times a second of CPU some work can be done, where one call does it `count` times. */
function rate(count: number, work: () => void): string {
  const seconds = times(RUNS, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return `${withCommas(1000 * Math.round(count / median(seconds) / 1000))} a CPU second`;
}

export function benchRules() {
  const turns: CampaignState[] = [];
  const games = times(GAMES, (game) => {
    const start = startCampaign(EXPEDITION_2, `bench-${game}`);
    const actions: Action[] = [];
    playOut(campaignBot, start, 'tactical', (state, action) => {
      actions.push(action);
      if (state.fight) turns.push(state);
    });
    return { start, actions };
  });
  const replay = () => {
    for (const { start, actions } of games)
      actions.reduce((state, action) => reduceDungeon(campaignRules, state, action).state, start);
  };
  const search = () => {
    for (const state of turns)
      for (const action of memberChoices(state)) monstersAct(tryChoice(campaignFight, state, action));
  };
  row(
    'Steps of the rules: whole commands',
    rate(
      sum(games, ({ actions }) => actions.length),
      replay,
    ),
  );
  row(
    "Steps of a search: a choice and the monsters' turn",
    rate(
      sum(turns, (state) => memberChoices(state).length),
      search,
    ),
  );
}
