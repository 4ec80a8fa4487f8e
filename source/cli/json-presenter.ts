import { at } from '../core/lists';
import { dungeonJson } from '../text/dungeon/json';
import type { Presenter } from './dungeon-driver';
import { printJson } from './output';

export const jsonPresenter: Presenter = {
  opening: (moments) => jsonPresenter.moment(at(moments, moments.length - 1)),
  moment: ({ frame, events }) => printJson(dungeonJson(frame, events)),
  answer: (frame) => printJson(dungeonJson(frame, [])),
  refusal: (frame, error) => printJson({ ...dungeonJson(frame, []), error }),
};
