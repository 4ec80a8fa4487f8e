import { campaignBot } from '../../analysis/bots/campaign-bot';
import { type Content, entryOf } from '../../campaign/model/content';
import type { CampaignEvent } from '../../campaign/model/events';
import { type CampaignFrame, campaignFrame, campaignRules, startCampaign } from '../../campaign/rules';
import { codexOf } from '../../text/campaign/codex';
import { describeRelic } from '../../text/campaign/relics';
import { campaignWords } from '../../text/campaign/words';
import { type DungeonGame, dungeonGame } from '../dungeon/game';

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
    words: campaignWords,
    ladder: content.ladder?.map((rule) => describeRelic(content, rule)),
    editions:
      content.edition === undefined ? undefined : [content, ...older].flatMap(({ edition }) => edition ?? []),
    codex: () => codexOf(content),
    begin: ({ seed, difficulty, edition, party }) => {
      const played = older.find((each) => each.edition === edition) ?? content;
      const isKnown = party?.every((id) => entryOf(played.classes, id));
      return startCampaign(played, seed, difficulty, isKnown ? party : undefined);
    },
    frameOf: campaignFrame,
    reader: async () => (await import('./reader')).campaignReader,
  });
}
