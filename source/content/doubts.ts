import { LEEWAY } from '../campaign/map/placements';
import { type Content, entryOf, monstersOn } from '../campaign/model/content';
import { suitsClasses } from '../campaign/model/skills';
import { type Problem, ProblemList } from '../core/problems';
import { problemsOf } from '../core/schemas';
import { contentSchema } from './schema';

const NEVER = 'can never appear';

/** What no game of a campaign can ever hold. Of content that is not well formed, only the sound tables are judged. */
export function contentDoubts(data: unknown): Problem[] {
  const flaws = problemsOf(contentSchema, data).filter(({ hasRightType }) => !hasRightType);
  const isSound = (...fields: readonly (keyof Content)[]): boolean =>
    flaws.every(({ path }) => !fields.includes(path[0] as keyof Content));
  const [content, doubts] = [data as Content, new ProblemList()];
  if (isSound('monsters', 'floors', 'survey')) doubtMonsters(content, doubts);
  if (isSound('classes', 'relics', 'attack', 'services', 'scenes', 'camp', 'shop'))
    doubtGoods(content, doubts);
  if (isSound('floors', 'survey', 'scenes', 'twists')) doubtPlaces(content, doubts);
  return doubts.found;
}

function doubtMonsters(content: Content, doubts: ProblemList): void {
  const { monsters, floors, survey } = content;
  const most = survey
    ? Math.max(survey.groupHealth, survey.eliteHealth, survey.escortHealth) + LEEWAY
    : Infinity;
  const fits = (id: string): boolean => (entryOf(monsters, id)?.health ?? 0) <= most;
  const named = new Set(floors.flatMap((floor) => [...monstersOn(content, floor)]));
  const drawn = floors.map((floor) =>
    'natives' in floor ? { ...floor, natives: floor.natives.filter(fits) } : floor,
  );
  const met = new Set(drawn.flatMap((floor) => [...monstersOn(content, floor)]));
  monsters.forEach(({ id }, index) => {
    const cause = !named.has(id)
      ? 'no floor names it, and nobody summons it'
      : fits(id)
        ? 'whoever summons it never does'
        : `a native has a health of at most ${most}, so make it weaker or one of the floor's bosses`;
    doubts.require(met.has(id), ['monsters', index], `${NEVER}: ${cause}`);
  });
}

function doubtGoods(content: Content, doubts: ProblemList): void {
  const { classes, relics, services, scenes = [], camp, shop, growth } = content;
  const offered = new Set([...camp, ...shop.services.map(({ id }) => id)]);
  services.forEach(({ id }, index) =>
    doubts.require(offered.has(id), ['services', index], `${NEVER}: neither the camp nor the shop names it`),
  );
  relics.forEach((relic, index) =>
    doubts.require(
      suitsClasses(content, classes, relic),
      ['relics', index],
      `${NEVER}: no class has a skill that it works with`,
    ),
  );
  const outcomes = [
    ...services.filter(({ id }) => offered.has(id)),
    ...scenes.flatMap(({ options }) => options.flatMap((option) => option.outcomes)),
  ];
  const canLearn = growth ?? outcomes.some(({ does }) => does === 'lesson');
  classes.forEach(({ lessons = [] }, index) =>
    doubts.require(
      canLearn || lessons.length === 0,
      ['classes', index, 'lessons'],
      `${NEVER}: the campaign has no "growth"`,
    ),
  );
}

function doubtPlaces(
  { floors, survey, route, scenes = [], twists = [] }: Content,
  doubts: ProblemList,
): void {
  const isDrawn = floors.some((floor) => 'natives' in floor);
  const rooms = route ? [...route.always, ...route.extras] : [];
  const [hasEvents, hasElites] = [
    survey?.events || rooms.includes('event'),
    survey?.elites || rooms.includes('elite'),
  ];
  const cause = `${NEVER}: that takes a floor with "natives", and a "survey" with`;
  scenes.forEach((_, index) => doubts.require(isDrawn && hasEvents, ['scenes', index], `${cause} "events"`));
  doubts.require(twists.length === 0 || (isDrawn && hasElites), ['twists'], `${cause} "elites"`);
}
