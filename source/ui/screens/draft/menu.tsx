import type { ReactElement } from 'react';
import { COMPUTER_LEVELS, type Player } from '../../../arena/draft/series';
import type { Team } from '../../../arena/species';
import { DRAFT_TERMS } from '../../../content/bestiary/index';
import { LIMITS } from '../../../core/limits';
import { draft, type DraftSetup } from '../../../games/draft/game';
import { COMPUTERS, draftRules, usualName } from '../../../text/draft/table';
import { MenuScreen } from '../../components/menu';
import { draftIllustration } from '../../graphics/illustrations';
import { letterArt } from '../../graphics/sprites';
import { actions } from '../../store/store';

export function newDraft(players: DraftSetup['players']): void {
  const setup: Partial<DraftSetup> = { players };
  actions.newGame(draft, setup);
}

function askForName(team: Team, question: string, then: (player: Player) => void): void {
  const [offer, limit] = [usualName('human', team), LIMITS.nameLength];
  const submit = (name: string): void => then({ kind: 'human', name: name.trim() });
  actions.open({
    screen: 'prompt',
    prompt: { title: draft.name, question, offer, limit, submit, illustration: draftIllustration() },
  });
}

export function DraftMenu(): ReactElement {
  return (
    <MenuScreen
      title={draft.name}
      about={draftRules(DRAFT_TERMS)}
      illustration={draftIllustration()}
      banner={letterArt('minotaur', 'gold')}
      motto={`Buy in turns, line up in secret, and be the first to win ${DRAFT_TERMS.winsNeeded} matches.`}
      items={[
        ...COMPUTER_LEVELS.map((kind) => ({
          label: `${COMPUTERS[kind].name} (${kind})`,
          note: COMPUTERS[kind].note,
          open: () => askForName('a', 'What is your name?', (a) => newDraft({ a, b: { kind, name: '' } })),
        })),
        {
          label: 'A friend',
          note: 'Two players at this keyboard',
          open: () =>
            askForName('a', "What is the first player's name?", (a) =>
              askForName('b', "And the second player's?", (b) => newDraft({ a, b })),
            ),
        },
      ]}
    />
  );
}
