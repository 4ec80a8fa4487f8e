import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { readHistory } from '../../storage/history';
import { type DungeonRecording, readRecording } from '../../storage/recording';
import { describeEnding } from '../../text/dungeon/ending';
import { describeEvents } from '../../text/dungeon/log';
import { capitalised, textsOf } from '../../text/words';
import { jsonPresenter } from '../json-presenter';
import { modeOf, type ModeOptions, print } from '../output';
import { openScreen } from '../screen';
import { printLosers, printTournament, printTournamentJson } from '../tournament-driver';

export async function replay(given: string | undefined, options: ModeOptions): Promise<void> {
  const file = given ?? readHistory().games[0]?.file;
  if (file === undefined) throw new InputError('there is no stored game to replay');
  const recording = readRecording(file);
  const mode = modeOf(options);
  if (mode === 'screen') await openScreen({ save: true, replay: recording });
  else if (recording.game === 'dungeon' && mode === 'json')
    recording.moments.forEach((moment) => jsonPresenter.moment(moment));
  else if (recording.game === 'dungeon') printDungeon(recording);
  else if (mode === 'json') printTournamentJson(recording);
  else {
    printTournament(recording);
    printLosers(recording);
  }
}

function printDungeon({ moments, end }: DungeonRecording): void {
  const { frame, events } = at(moments, moments.length - 1);
  print([
    `Replay of a ${capitalised(frame.state.rules)} dungeon. Seed: ${frame.state.seed}`,
    ...moments.flatMap((moment) =>
      moment.action === null ? [] : [`> ${moment.action}`, ...textsOf(describeEvents(moment.events))],
    ),
    ...(end ? describeEnding(frame.state, events, end.score) : ['The run is unfinished.']),
  ]);
}
