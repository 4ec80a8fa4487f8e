import { campaignBot } from '../../analysis/bots/campaign-bot';
import { type Content, entryOf } from '../../campaign/model/content';
import type { CampaignEvent } from '../../campaign/model/events';
import { type CampaignFrame, campaignFrame, campaignRules, startCampaign } from '../../campaign/rules';
import { codexOf } from '../../text/campaign/codex';
import { describeRelic } from '../../text/campaign/relics';
import { campaignWords } from '../../text/campaign/words';
import { type DungeonGame, dungeonGame } from '../dungeon/game';

/** `content` is for new runs only: a stored one goes on with its own. */
export function campaignGame(content: Content): DungeonGame<CampaignFrame, CampaignEvent> {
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
    codex: () => codexOf(content),
    begin: ({ seed, difficulty, party }) =>
      startCampaign(
        content,
        seed,
        difficulty,
        party?.every((id) => entryOf(content.classes, id)) ? party : undefined,
      ),
    frameOf: campaignFrame,
    reader: async () => (await import('./reader')).campaignReader,
  });
}
