import { campaignBot } from '../../analysis/bots/campaign-bot';
import { type Content, entryOf, MOD_PREFIX } from '../../campaign/model/content';
import type { CampaignEvent } from '../../campaign/model/events';
import { type CampaignFrame, campaignFrame, campaignRules, startCampaign } from '../../campaign/rules';
import { describeRelic } from '../../text/campaign/relics';
import { campaignWords } from '../../text/campaign/words';
import { type DungeonGame, dungeonGame } from '../dungeon/game';
import type { Game } from '../game';

/** `content` and its `older` editions are for new runs only: a stored one goes on with its own. */
export function campaignGame(
  content: Content,
  older: readonly Content[] = [],
): DungeonGame<CampaignFrame, CampaignEvent> {
  const { id, name, note, score } = content;
  return dungeonGame({
    id,
    engine: 'campaign',
    name,
    label: `${name}, the ${content.ladder ? 'campaign with a ladder' : 'campaign'}`,
    note,
    scoring: `${score.fight} for each fight won, ${score.treasure} for each treasure, ${score.health} for each point of health left.`,
    rules: campaignRules,
    bot: campaignBot,
    words: {
      ...campaignWords,
      title: (state) => (isMod(state.rules) ? modName(state.rules, state.content.name) : undefined),
    },
    ladder: content.ladder?.map((rule) => describeRelic(content, rule)),
    editions:
      content.edition === undefined ? undefined : [content, ...older].flatMap(({ edition }) => edition ?? []),
    content,
    begin: ({ seed, difficulty, edition, party }) => {
      const played = older.find((each) => each.edition === edition) ?? content;
      const isKnown = party?.length && party.every((id) => entryOf(played.classes, id));
      return startCampaign(played, seed, difficulty, isKnown ? party : undefined);
    },
    frameOf: campaignFrame,
    reader: async () => (await import('./reader')).campaignReader,
  });
}

export function isMod(id: string | undefined): id is string {
  return id?.startsWith(MOD_PREFIX) === true;
}

/** What ends the id of a campaign file that ships as a trial. */
export const TRIAL_SUFFIX = '-trial';

/** The mark comes first, so that no name can push it out of sight. */
function modName(id: string, name: string): string {
  return `${id.endsWith(TRIAL_SUFFIX) ? 'Trial' : 'Mod'}: ${name}`;
}

/** The game of a player's file. */
export type Mod = DungeonGame & { readonly content: Content };

export function modGame(content: Content): Mod {
  const game: Game = campaignGame(content);
  return { ...(game as DungeonGame), name: modName(content.id, content.name), editions: undefined, content };
}

/** What a run's header tells of a mod: enough to list the run and to read it. `ours` lends the rules and the reader. */
export function storedMod(ours: Game, id: string, name: string): Game {
  return {
    ...ours,
    id,
    name: modName(id, name),
    scoring: 'as the campaign has it.',
    ladder: undefined,
    setupOf: () => undefined,
    withContentOf: ({ state }: CampaignFrame) => modGame({ ...state.content, id }),
  };
}
