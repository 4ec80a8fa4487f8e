import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { SheetScreen } from './components/sheet';
import { DraftMenu } from './screens/draft/menu';
import { CodexScreen } from './screens/dungeon/codex';
import { LadderScreen } from './screens/dungeon/ladder';
import { CustomMenu, DungeonMenu } from './screens/dungeon/menu';
import { GameScreen, ReplayScreen } from './screens/games';
import { HistoryScreen } from './screens/history';
import { BotsScreen } from './screens/odds/bots';
import { DuelGridScreen } from './screens/odds/duel-grid';
import { OddsMenu } from './screens/odds/menu';
import { PromptScreen } from './screens/prompt';
import { KeysScreen } from './screens/settings/keys';
import { SettingsScreen } from './screens/settings/settings';
import { CreaturesScreen } from './screens/setup/creatures';
import { FilesScreen } from './screens/setup/files';
import { SetupScreen } from './screens/setup/setup';
import { TitleScreen } from './screens/title';
import { TournamentScreen } from './screens/tournament/tournament';
import type { Route } from './store/state';
import { useGame } from './store/store';
import { isTooSmall, SMALLEST } from './terminal/capabilities';

function screenFor(route: Route): ReactElement {
  switch (route.screen) {
    case 'title':
      return <TitleScreen />;
    case 'dungeon-menu':
      return <DungeonMenu />;
    case 'draft-menu':
      return <DraftMenu />;
    case 'custom-dungeon':
      return <CustomMenu />;
    case 'ladder':
      return <LadderScreen game={route.game} seed={route.seed} />;
    case 'codex':
      return <CodexScreen game={route.game} />;
    case 'game':
      return <GameScreen />;
    case 'replay':
      return <ReplayScreen recording={route.recording} />;
    case 'setup':
      return <SetupScreen />;
    case 'creatures':
      return <CreaturesScreen />;
    case 'files':
      return <FilesScreen />;
    case 'tournament':
      return <TournamentScreen />;
    case 'odds-menu':
      return <OddsMenu />;
    case 'duel-grid':
      return <DuelGridScreen />;
    case 'bots':
      return <BotsScreen />;
    case 'history':
      return <HistoryScreen />;
    case 'settings':
      return <SettingsScreen />;
    case 'keys':
      return <KeysScreen />;
    case 'prompt':
      return <PromptScreen prompt={route.prompt} />;
  }
}

export function App(): ReactElement {
  const route = useGame((state) => state.route);
  const visit = useGame((state) => state.visit);
  const sheet = useGame((state) => state.sheet);
  const size = useGame((state) => state.size);
  const tooSmall = isTooSmall(size);
  // Hidden rather than removed, so that a screen is found again just as it was left.
  return (
    <>
      <Box key={visit} display={sheet || tooSmall ? 'none' : 'flex'}>
        {screenFor(route)}
      </Box>
      <Box display={tooSmall ? 'none' : 'flex'}>
        {sheet && <SheetScreen key={sheet.title} sheet={sheet} />}
      </Box>
      {tooSmall && (
        <Text>{`Too small: ${size.width}x${size.height}.\nNeeds ${SMALLEST.width}x${SMALLEST.height}.\nEnlarge it, or\nq to quit.`}</Text>
      )}
    </>
  );
}
