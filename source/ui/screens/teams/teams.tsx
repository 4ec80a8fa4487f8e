import { Box, useApp } from 'ink';
import { type ComponentProps, type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Fighter, Squad } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { at, clamp, pageOf } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import type { Sign } from '../../../flows/commands';
import { loadedNames } from '../../../flows/files';
import { askYesOrNo, type Menu } from '../../../flows/step';
import { creaturesView, setUpHeading, type TeamEditing, type TeamEntry } from '../../../flows/team-editor';
import {
  EMPTY_PAIR,
  fightersIn,
  freeTeamName,
  withEntries,
  withRandomTeam,
  withTeamName,
} from '../../../flows/team-edits';
import { describePairOdds, pairOddsInput, type TeamSetup } from '../../../flows/teams';
import { withBestiary } from '../../../import/species-names';
import { paired } from '../../../import/teams';
import { freshDice } from '../../../storage/seeds';
import { listedBriefly } from '../../../text/words';
import { chanceBar, progressBar } from '../../graphics/gauges';
import { type Line, paragraphs } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useTask } from '../../kit/tasks';
import { useTextField } from '../../kit/text-field';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { useMenu } from '../steps';
import { type LeagueReview, useLeagueReview } from '../league/review';
import { FighterScreen } from './fighter';
import { NAME, type TeamCursor, teamGrid, TeamPanes } from './team-panes';

const MENU = { width: 37, height: 8 };
const NAME_HEIGHT = 4;
const HOW_TO_EDIT =
  "Mark a fighter or a team's name with the arrows, and use the keys below. Esc when you are done.";

/** Leaving and quitting, which ask first if that would lose teams that the player typed. */
function useLeaving(isTyped: boolean | undefined): { back: () => void; quit: () => void } {
  const { exit } = useApp();
  const ask = (verb: string, leave: () => void) => (): void => {
    const question = `Teams are stored once they start, or as a roster. ${verb} without them?`;
    const yes = (): void => {
      actions.back();
      leave();
    };
    if (isTyped) actions.follow(askYesOrNo('The teams', question, yes));
    else leave();
  };
  return { back: ask('Leave', actions.back), quit: ask('Quit', () => exit()) };
}

/** The teams with their odds, and the menu of what to do with them. */
export function TeamsScreen({
  teams,
  menu,
}: {
  readonly teams: TeamSetup;
  readonly menu: Menu;
}): ReactElement {
  const list = useMenu(menu.items(), inside(MENU).width);
  const { squads } = teams;
  const review = useLeagueReview(teams);
  const room = roomForTeams(useBody());
  // A league's table comes first, and the lineups get what it leaves. Without them, the table is what has pages.
  const spare = { ...room, height: room.height - (review ? review.table.length + 2 : 0) };
  const grid = teamGrid(squads, spare);
  const hasLineups = !review || spare.height >= grid.paneHeight;
  const perPage = hasLineups ? grid.perPage : room.height - 3;
  const pages = Math.ceil(squads.length / perPage);
  const [leafed, setLeafed] = useState(0);
  const page = leafed % pages;
  const [heading = [], ...rows] = review?.table ?? [];
  const own = loadedNames(teams.species);
  return (
    <Screen
      title={menu.title}
      status={[
        own.length > 0 && `Loaded: ${listedBriefly(own, 2)}`,
        pages > 1 && `Page ${page + 1} of ${pages}`,
      ]
        .filter(Boolean)
        .join(' · ')}
      about={menu.about ?? ''}
      bindings={{
        ...list.bindings,
        page: pages > 1 && ((sign) => setLeafed((page + sign + pages) % pages)),
        ...useLeaving(teams.isTyped),
      }}
    >
      {hasLineups && <TeamPanes {...spare} squads={squads} team={page * perPage} />}
      {review && (
        <Pane
          title="Teams"
          width={room.width}
          height={room.height - (hasLineups ? spare.height : 0)}
          lines={[heading, ...(hasLineups ? rows : pageOf(rows, page * perPage, perPage))]}
        />
      )}
      <BesideOdds {...{ teams, review }} title="">
        {list.element}
      </BesideOdds>
    </Screen>
  );
}

function roomForTeams({ width, height }: Size): Size {
  return { width, height: height - MENU.height };
}

interface BesideOddsProps {
  readonly teams: TeamSetup;
  readonly review: LeagueReview | undefined;
  /** The pane beside the odds. */
  readonly title: string;
  readonly children: ReactNode;
}

/** A pane, and beside it a pair's chances or a league's rules. */
function BesideOdds({ teams, review, title, children }: BesideOddsProps): ReactElement {
  const { isLeague, squads, advice } = teams;
  const box = { width: useBody().width - MENU.width, height: MENU.height };
  const { width } = inside(box);
  const { result, done } = useTask(
    'odds',
    useMemo(() => (isLeague ? undefined : pairOddsInput(squads)), [isLeague, squads]),
  );
  const chances: Line[] = result
    ? [
        chanceBar(result, width, paired(squads).names),
        ...paragraphs([describePairOdds(teams, result)], width),
        ...paragraphs(advice ? [advice] : [], width, 'good'),
      ]
    : [progressBar('Working out', done, 20)];
  return (
    <Box>
      <Pane title={title} {...MENU}>
        {children}
      </Pane>
      <Pane title={review ? 'Rules' : 'Odds'} {...box} lines={review?.summary(width) ?? chances} />
    </Box>
  );
}

export function TeamEditorScreen({ teams, done }: TeamEditing): ReactElement {
  const [squads, setSquads] = useState(teams.squads);
  const [{ team, place }, mark] = useState<TeamCursor>({ team: 0, place: 0 });
  const [question, ask] = useState<'name' | 'change' | 'add'>();
  const isChanged = squads !== teams.squads;
  const edited = { ...teams, squads, advice: undefined };
  const review = useLeagueReview(edited);
  const room = roomForTeams(useBody());
  const { quit } = useLeaving(teams.isTyped || isChanged);
  const { name, entries } = at(squads, team);
  const fighter = entries[place];
  const close = (): void => ask(undefined);
  const change = (next: readonly Squad[], marked: number = place): void => {
    setSquads(next);
    mark({ team, place: marked });
    close();
  };
  const put = (entry: Fighter, where: number): void =>
    change(withEntries(squads, team, entries.toSpliced(where, 1, entry)), where);
  if (question === 'name')
    return (
      <NameScreen
        {...{ isLeague: teams.isLeague, squads, team }}
        title={fighter ? `${name}, fighter ${place + 1}: name` : `${name}: name`}
        question={`Type a new name for this ${fighter?.species.name ?? 'team'}.`}
        offer={fighter?.name ?? name}
        submit={(typed) =>
          fighter ? put({ ...fighter, name: typed }, place) : change(withTeamName(squads, team, typed))
        }
        back={close}
      />
    );
  if (question) {
    const where = question === 'add' ? entries.length : place;
    return (
      <FighterScreen
        {...{ ...teams, squads }}
        cursor={{ team, place: where }}
        size={Math.max(entries.length, where + 1)}
        submit={(entry) => put(entry, where)}
        bindings={{ back: close, quit }}
      />
    );
  }
  const goTo = (next: number, wanted: number): void =>
    mark({ team: next, place: clamp(wanted, NAME, at(squads, next).entries.length - 1) });
  const choose = (sign: Sign): void => goTo(team, place + sign);
  const shift = (sign: Sign): void => {
    const other = entries[place + sign];
    if (fighter && other)
      change(withEntries(squads, team, entries.with(place, other).with(place + sign, fighter)), place + sign);
  };
  const drop = (): void =>
    change(withEntries(squads, team, entries.toSpliced(place, 1)), Math.min(place, entries.length - 2));
  const hasOthers = fighter !== undefined && entries.length > 1;
  return (
    <Screen
      {...setUpHeading(teams.isLeague)}
      bindings={{
        choose,
        wheel: choose,
        page: (sign) => goTo((team + sign + squads.length) % squads.length, place),
        select: () => ask(fighter ? 'change' : 'name'),
        rename: () => ask('name'),
        shift: hasOthers && shift,
        add: entries.length < LIMITS.typedTeamSize && (() => ask('add')),
        drop: hasOthers && drop,
        back: () => actions.follow(isChanged ? done(squads) : 'back'),
        quit,
      }}
      labels={{ select: 'change', page: 'team', back: 'done' }}
    >
      <TeamPanes {...room} {...{ squads, team, place }} noteOf={review?.noteOf} onClick={mark} />
      <BesideOdds teams={edited} review={review} title="Editing">
        <Lines lines={paragraphs([HOW_TO_EDIT], inside(MENU).width)} width={inside(MENU).width} />
      </BesideOdds>
    </Screen>
  );
}

/** Asks for the next thing that is missing: a fighter or, once all teams so far are full, the name of another. */
export function TeamEntryScreen({ isLeague, species, count, size, done }: TeamEntry): ReactElement {
  // Esc takes the last answer back.
  const [answers, setAnswers] = useState<readonly (readonly Squad[])[]>([]);
  const squads = answers.at(-1) ?? (isLeague ? [] : EMPTY_PAIR);
  const { quit } = useLeaving(fightersIn(squads).length > 0);
  const back = (): void => (answers.length > 0 ? setAnswers(answers.slice(0, -1)) : actions.back());
  const enter = (next: readonly Squad[]): void =>
    fightersIn(next).length < count * size ? setAnswers([...answers, next]) : actions.follow(done(next));
  const team = squads.findIndex(({ entries }) => entries.length < size);
  if (team < 0)
    return (
      <NameScreen
        key={answers.length}
        {...{ isLeague, squads, size, back }}
        title={`Team ${squads.length + 1} of ${count}: name`}
        question="Name this team, or press Enter."
        offer={freeTeamName(squads)}
        team={Math.max(0, squads.length - 1)}
        submit={(name) => enter(withTeamName(squads, squads.length, name))}
      />
    );
  const { entries } = at(squads, team);
  return (
    <FighterScreen
      key={answers.length}
      {...{ isLeague, species, squads, size }}
      isEntering
      cursor={{ team, place: entries.length }}
      submit={(entry) => enter(withEntries(squads, team, [...entries, entry]))}
      bindings={{
        random: () =>
          enter(withRandomTeam(squads, team, size, isLeague ? withBestiary(species) : species, freshDice())),
        creatures: () => actions.follow(creaturesView(species)),
        back,
        quit,
      }}
    />
  );
}

interface NameProps extends Pick<ComponentProps<typeof TeamPanes>, 'squads' | 'size' | 'team'> {
  readonly isLeague: boolean;
  readonly title: string;
  readonly question: string;
  readonly offer: string;
  /** May throw an InputError, which is shown while the question stays. */
  readonly submit: (name: string) => void;
  readonly back: () => void;
}

function NameScreen({ isLeague, title, question, offer, submit, back, ...teams }: NameProps): ReactElement {
  const { width, height } = useBody();
  const field = useTextField(LIMITS.nameLength);
  const select = (): void => actions.attempt(() => submit(field.value.trim() || offer));
  const lines = [[question], field.line(offer, inside({ width, height }).width)];
  return (
    <Screen
      {...setUpHeading(isLeague)}
      typing={field.typing}
      bindings={{ select, back, help: false, quit: false }}
      labels={{ select: 'accept' }}
    >
      <Pane title={title} tone="accent" width={width} height={NAME_HEIGHT} lines={lines} />
      <TeamPanes width={width} height={height - NAME_HEIGHT} {...teams} />
    </Screen>
  );
}
