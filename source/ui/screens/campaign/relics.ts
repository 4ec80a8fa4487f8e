import type { CampaignState } from '../../../campaign/model/state';
import type { Size } from '../../../dungeon/level';
import { heldRelics } from '../../../text/campaign/goods';
import { counted } from '../../../text/words';
import { fit, type Line, paragraphs, span, widest } from '../../graphics/line';

/** Narrower than this, what a relic does would take too many lines. */
const LEAST_TO_EXPLAIN = 56;

/** The party's relics in as much detail as fits: what each does, or their names, or their number. */
export function relicLines(state: CampaignState, { width, height }: Size): Line[] {
  const relics = heldRelics(state);
  const names = relics.map(({ name }) => name);
  if (names.length === 0) return [[span('No relics yet.', 'quiet')]];
  const nameWidth = widest(names) + 2;
  const explained = (): Line[] =>
    relics.flatMap(({ name, about }) =>
      paragraphs([about], width - nameWidth).map((line, row) => [
        span(fit(row === 0 ? name : '', nameWidth), 'gold'),
        ...line,
      ]),
    );
  const forms = [
    ...(width >= LEAST_TO_EXPLAIN && names.length <= height ? [explained()] : []),
    paragraphs([`Relics: ${names.join(', ')}`], width, 'gold'),
  ];
  return (
    forms.find((lines) => lines.length <= height) ??
    paragraphs([`${counted(state.relics.length, 'relic')}; the party's page lists them.`], width, 'gold')
  );
}
