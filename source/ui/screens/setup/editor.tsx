import { type ReactElement, useState } from 'react';
import type { Fighter, Squad } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { at, clamp } from '../../../core/lists';
import { withEntries, withTeamName } from '../../../flows/team-edits';
import type { Bindings, Sign } from '../../kit/keys/commands';
import { actions, useGame } from '../../store/store';
import { FighterStep } from './fighter-step';
import { NameStep } from './name-step';
import { NAME, type TeamCursor } from './team-panes';

interface Editor {
  /** There is one only while the teams are being edited. */
  readonly cursor: TeamCursor | undefined;
  readonly mark: (cursor: TeamCursor | undefined) => void;
  readonly bindings: Bindings;
  /** A question, which takes the place of the review until it is answered. */
  readonly screen: ReactElement | undefined;
}

export function useEditor(): Editor {
  const { squads } = useGame((state) => state.enrolment);
  const [cursor, mark] = useState<TeamCursor>();
  const [question, ask] = useState<'name' | 'change' | 'add'>();
  if (!cursor) return { cursor, mark, bindings: {}, screen: undefined };

  const { team, place } = cursor;
  const { name, entries } = at(squads, team);
  const fighter = entries[place];
  const close = (): void => ask(undefined);
  const change = (next: readonly Squad[], marked: number = place): void => {
    actions.enrol({ squads: next });
    mark({ team, place: marked });
    close();
  };
  const put = (entry: Fighter, where: number): void =>
    change(withEntries(squads, team, entries.toSpliced(where, 1, entry)), where);
  const goTo = (next: number, wanted: number): void =>
    mark({ team: next, place: clamp(wanted, NAME, at(squads, next).entries.length - 1) });
  const choose = (sign: Sign): void => goTo(team, place + sign);
  const shift = (sign: Sign): void => {
    const other = entries[place + sign];
    if (fighter && other)
      change(withEntries(squads, team, entries.with(place, other).with(place + sign, fighter)), place + sign);
  };
  const bindings: Bindings = {
    choose,
    wheel: choose,
    page: (sign) => goTo((team + sign + squads.length) % squads.length, place),
    select: () => ask(fighter ? 'change' : 'name'),
    rename: () => ask('name'),
    shift: fighter !== undefined && entries.length > 1 && shift,
    add: entries.length < LIMITS.typedTeamSize && (() => ask('add')),
    drop:
      fighter !== undefined &&
      entries.length > 1 &&
      (() =>
        change(withEntries(squads, team, entries.toSpliced(place, 1)), Math.min(place, entries.length - 2))),
  };

  const where = question === 'add' ? entries.length : place;
  const screen =
    question === 'name' ? (
      <NameStep
        title={fighter ? `${name}, fighter ${place + 1}: name` : `${name}: name`}
        question={`Type a new name for this ${fighter?.species.name ?? 'team'}.`}
        offer={fighter?.name ?? name}
        team={team}
        submit={(typed) =>
          fighter ? put({ ...fighter, name: typed }, place) : change(withTeamName(squads, team, typed))
        }
        back={close}
      />
    ) : (
      question && (
        <FighterStep
          cursor={{ team, place: where }}
          size={Math.max(entries.length, where + 1)}
          submit={(entry) => put(entry, where)}
          bindings={{ back: close, quit: false }}
        />
      )
    );
  return { cursor, mark, bindings, screen };
}
