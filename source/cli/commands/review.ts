import type { Series } from '../../arena/draft/series';
import { InputError } from '../../core/input-error';
import type { Frame, Moment } from '../../core/moment';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { reviewOf } from '../../games/dungeon/coach';
import { type DungeonGame, isDungeon } from '../../games/dungeon/game';
import { hasReview } from '../../games/index';
import { newestFile } from '../../storage/history';
import { lastFrame, momentsOf, readRecording, type Recording } from '../../storage/recording';
import { type Review, reviewLines } from '../../text/coach/reports';
import { describeRecap, recapJson } from '../../text/draft/review';
import { textsOf } from '../../text/words';
import { modeOf, type ModeOptions, print, printJson, withProgress } from '../output';
import { show } from '../show';

export async function reviewCommand(given: string | undefined, options: ModeOptions): Promise<void> {
  const file = given ?? newestFile('review');
  const recording = await readRecording(file);
  const { game } = recording;
  if (hasReview(game) && modeOf(options) === 'screen')
    return show({ save: true }, async () => (await import('../../flows/play')).reviewStep(recording));
  if (game.engine === 'draft') {
    const { state } = lastFrame(recording) as Frame<Series>;
    return options.json ? printJson(recapJson(state)) : print(textsOf(describeRecap(state)));
  }
  if (!isDungeon(game))
    throw new InputError(
      `${file}: this is a ${game.family}, and only a dungeon or a draft has a review; watch it with "crawlbrawl replay"`,
    );
  const review = await reviewRun(game, recording, options);
  if (options.json) printJson(review);
  else print(reviewLines(review));
}

export function reviewRun(game: DungeonGame, recording: Recording, options: ModeOptions): Promise<Review> {
  const moments = momentsOf(recording) as Moment<DungeonFrame>[];
  return withProgress(options, (progress) => reviewOf(game, moments, progress));
}
