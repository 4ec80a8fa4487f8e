import { BY_RELICS } from '../campaign/fight/chronicle';
import { LEEWAY } from '../campaign/map/placements';
import { MOST_PLACES } from '../campaign/map/route-layout';
import {
  type Content,
  entryOf,
  type Floor,
  type HeroClass,
  type Relic,
  type Skill,
} from '../campaign/model/content';
import type { Aim, Move } from '../campaign/model/moves';
import { boostsOf } from '../campaign/model/relics';
import { mastered, masteryOf } from '../campaign/model/skills';
import { optionsOf } from '../campaign/rewards/goods';
import { DataError, type Path, type Problem, ProblemList } from '../core/problems';
import { problemsOf } from '../core/schemas';
import { PARTY_LIMIT } from '../dungeon/combatant';
import { CONTENT_LIMITS, contentSchema } from './schema';

/** Lines that mean something else in a fight, and so could never call a skill. So does any single letter. */
const COMMANDS = [
  ...'auto flee undo north south east west yes no'.split(' '),
  ...'back choices explain help hint log look map menu quit status'.split(' '),
];
const AT_FOES: readonly Aim[] = ['foe', 'foes', 'frailest'];
/** Bonuses that switch a rule on, which less than nothing would turn into nonsense. */
const NEVER_NEGATIVE = ['haste', 'thrift', 'blood', 'twin', 'sweep', 'reach', 'lingering', 'twisted'];

const NAMES_A_MONSTER: readonly PropertyKey[] = 'monster natives opening groups elites boss id'.split(' ');
/** The longest path to a monster's id, which is that of a summons: monsters, 0, moves, 0, effects, 0. */
const DEEPEST_NAME = 6;

/** The campaign, if it can be played. Otherwise a `DataError` is thrown, with all of its problems. */
export function checkedContent(data: unknown): Content {
  const problems = contentProblems(data);
  if (problems.length > 0) throw new DataError(problems);
  return data as Content;
}

export function contentProblems(data: unknown): Problem[] {
  const flaws = problemsOf(contentSchema, data);
  const wrongTypes = flaws.filter(({ hasRightType }) => !hasRightType).map(({ path }) => path);
  if (wrongTypes.some((path) => path.length === 0)) return flaws;
  return flaws.concat(new SenseCheck(data as Content, wrongTypes).run());
}

type EntryOf<List> = List extends readonly (infer Entry)[] ? Entry : never;

/** Checks how a campaign's parts fit together. An entry or a field that holds a value of a wrong type is left out. */
class SenseCheck extends ProblemList {
  private readonly monsters: ReadonlySet<string>;
  /** Whatever can be on offer goes by one set of ids. */
  private readonly goods = new Set<string>();

  constructor(
    private readonly content: Content,
    private readonly wrongTypes: readonly Path[],
  ) {
    super();
    this.monsters = this.idsIn('monsters');
  }

  run(): Problem[] {
    const [classes, monsters, ladder] = [new Set([BY_RELICS]), new Set<string>(), new Set<string>()];
    this.checkCommonSkills();
    for (const [heroClass, path] of this.entries('classes')) {
      this.requireNew(classes, heroClass.id, [...path, 'id']);
      this.checkClass(heroClass, path);
    }
    for (const [{ id, moves }, path] of this.entries('monsters')) {
      this.requireNew(monsters, id, [...path, 'id']);
      moves.forEach((move, index) => this.checkSummons(move, [...path, 'moves', index]));
    }
    for (const [relic, path] of this.entries('relics')) this.checkRelic(relic, this.goods, path);
    for (const [rule, path] of this.entries('ladder')) this.checkRelic(rule, ladder, path);
    for (const [rule, path] of this.entries('houseRules')) this.checkRelic(rule, ladder, path);
    for (const [{ id }, path] of this.entries('services')) this.requireNew(this.goods, id, [...path, 'id']);
    for (const [event, path] of this.entries('scenes'))
      for (const { id } of optionsOf(event)) this.requireNew(this.goods, id, [...path, 'id']);
    for (const [floor, path] of this.entries('floors')) this.checkFloor(floor, path);
    for (const table of ['monsters', 'floors'] as const)
      this.listIn(table).forEach((entry, index) => {
        if (this.isMalformed(table, index)) this.checkNamesIn(entry, [table, index]);
      });
    this.checkPartyAndServices();
    this.checkNumbers();
    this.checkRoute();
    return this.found;
  }

  private isMalformed(...place: Path): boolean {
    return this.wrongTypes.some((path) => place.every((step, index) => (path[index] ?? step) === step));
  }

  private field<Field extends keyof Content>(field: Field): Content[Field] | undefined {
    return this.isMalformed(field) ? undefined : this.content[field];
  }

  private listIn(field: keyof Content): readonly unknown[] {
    const list = this.content[field];
    return Array.isArray(list) ? list.slice(0, CONTENT_LIMITS.entries) : [];
  }

  private entries<Field extends keyof Content>(field: Field): [EntryOf<Content[Field]>, Path][] {
    const list = this.listIn(field) as EntryOf<Content[Field]>[];
    return list.flatMap((entry, index) => (this.isMalformed(field, index) ? [] : [[entry, [field, index]]]));
  }

  /** Malformed entries count too, so that one mistake is not reported again wherever its entry is named. */
  private idsIn(field: keyof Content): Set<string> {
    const ids = this.listIn(field).map((entry) => (entry as { id?: unknown } | null)?.id);
    return new Set(ids.filter((id) => typeof id === 'string'));
  }

  /** Even in a malformed entry, the monsters that it names can be looked up. */
  private checkNamesIn(value: unknown, path: Path): void {
    const field = path.findLast((step) => typeof step === 'string') ?? '';
    if (
      typeof value === 'string' &&
      NAMES_A_MONSTER.includes(field) &&
      (field === 'monster' || path[0] === 'floors')
    )
      this.checkMonster(value, path);
    if (typeof value !== 'object' || !value || path.length > DEEPEST_NAME) return;
    for (const [step, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
      this.checkNamesIn(inner, [...path, step]);
  }

  private checkCommonSkills(): void {
    const [attack, brace] = [this.field('attack'), this.field('brace')];
    if (brace) this.checkSkill(brace, ['brace']);
    if (!attack) return;
    const always = 'a hero must always be able to attack';
    this.checkSkill(attack, ['attack']);
    this.require(attack.verb !== brace?.verb, ['brace', 'verb'], `"${attack.verb}" is used twice`);
    this.require(attack.cooldown <= 1, ['attack', 'cooldown'], `must be 1: ${always}`);
    this.require(!attack.cost, ['attack', 'cost'], `must be 0: ${always}`);
    this.require(AT_FOES.includes(attack.aim), ['attack', 'aim'], 'must be at the monsters');
  }

  private checkClass(heroClass: HeroClass, path: Path): void {
    const verbs = new Set([this.field('attack'), this.field('brace')].flatMap((skill) => skill?.verb ?? []));
    for (const list of ['skills', 'lessons'] as const)
      heroClass[list]?.forEach((skill, index) => {
        const place = [...path, list, index];
        // What was learned is stored by its verb, so two classes can share only skills that no lesson is about.
        const lessons = list === 'lessons' ? [skill.verb] : [];
        if (skill.mastery) lessons.push(masteryOf(skill));
        for (const id of verbs.has(skill.verb) ? [] : lessons)
          this.requireNew(this.goods, id, [...place, 'verb']);
        this.requireNew(verbs, skill.verb, [...place, 'verb']);
        this.checkSkill(skill, place);
      });
  }

  private checkSkill(skill: Skill, path: Path): void {
    const { verb, cost, mastery } = skill;
    this.require(verb.length > 1 && !COMMANDS.includes(verb), [...path, 'verb'], `"${verb}" is a command`);
    this.require(!cost || this.content.focus, [...path, 'cost'], 'is in focus, and the campaign has none');
    this.checkPartyMove(skill, path);
    if (mastery?.aim || mastery?.effects) this.checkPartyMove(mastered(skill), [...path, 'mastery']);
  }

  private checkRelic(relic: Relic, ids: Set<string>, path: Path): void {
    this.requireNew(ids, relic.id, [...path, 'id']);
    if ('on' in relic) this.checkPartyMove(relic, path);
    for (const { bonus, amount } of boostsOf(relic))
      this.require(amount >= 0 || !NEVER_NEGATIVE.includes(bonus), path, `${bonus} must not be below 0`);
  }

  /** The turn order counts on members falling only to the monsters. */
  private checkPartyMove(move: Move, path: Path): void {
    this.require(
      AT_FOES.includes(move.aim) || move.effects.every((effect) => effect.do !== 'damage'),
      [...path, 'aim'],
      'damage can be aimed only at the monsters; a skill costs health by "bleed"',
    );
    this.checkSummons(move, path);
  }

  private checkMonster(id: string, path: Path): void {
    this.requireKnown('monster', this.monsters, id, path);
  }

  private checkSummons({ effects }: Move, path: Path): void {
    effects.forEach((effect, index) => {
      if (effect.do === 'summon') this.checkMonster(effect.monster, [...path, 'effects', index, 'monster']);
    });
  }

  private checkFloor(floor: Floor, path: Path): void {
    const checkGroup = (ids: readonly string[], ...place: Path): void =>
      this.requireAllKnown('monster', this.monsters, ids, [...path, ...place]);
    if ('natives' in floor) {
      checkGroup(floor.natives, 'natives');
      floor.bosses.forEach(({ id }, index) => this.checkMonster(id, [...path, 'bosses', index, 'id']));
      this.require(this.content.survey, path, 'has natives, so the campaign needs a "survey"');
      this.checkNativesFit(floor.natives, [...path, 'natives']);
      floor.opening?.forEach((ids, index) => checkGroup(ids, 'opening', index));
      this.require(
        !floor.opening || this.content.route,
        [...path, 'opening'],
        'needs a "route" in the campaign',
      );
      return;
    }
    this.require(!this.content.route, path, 'has groups, but on a "route" a floor needs natives');
    for (const list of ['groups', 'elites'] as const)
      floor[list].forEach((ids, index) => checkGroup(ids, list, index));
    checkGroup(floor.boss, 'boss');
    for (const needed of ['trap', 'chest'] as const)
      this.require(this.content[needed], path, `has groups, so the campaign needs a "${needed}"`);
  }

  private checkNativesFit(natives: readonly string[], path: Path): void {
    const [survey, monsters] = [this.field('survey'), this.field('monsters')];
    if (!survey || !monsters || natives.length === 0) return;
    const most = Math.min(survey.groupHealth, survey.eliteHealth) + LEEWAY;
    this.require(
      natives.some((id) => (entryOf(monsters, id)?.health ?? 0) <= most),
      path,
      `none is small enough for a group: one must have a health of at most ${most}`,
    );
  }

  private checkPartyAndServices(): void {
    const party = this.field('defaultParty') ?? [];
    const services = this.idsIn('services');
    this.requireAllKnown('class', this.idsIn('classes'), party, ['defaultParty']);
    this.requireDistinct(party, ['defaultParty']);
    const size = this.field('partySize') ?? PARTY_LIMIT;
    this.require(
      party.length <= size,
      ['partySize'],
      `is ${size}, so "defaultParty" can't name ${party.length}`,
    );
    this.requireAllKnown('service', services, this.field('camp') ?? [], ['camp']);
    this.field('shop')?.services.forEach(({ id }, index) =>
      this.requireKnown('service', services, id, ['shop', 'services', index, 'id']),
    );
  }

  private checkRoute(): void {
    const [route, survey] = [this.field('route'), this.field('survey')];
    if (!route || !survey) return;
    const { always, extras, extraRooms } = route;
    const kinds = [...always, ...extras];
    const hasOpening = this.entries('floors').some(([floor]) => 'opening' in floor && floor.opening);
    const most = hasOpening ? MOST_PLACES.afterOpening : MOST_PLACES.usual;
    const least = survey.fights + survey.elites + survey.events + always.length;
    this.require(
      least <= most,
      ['route'],
      `has ${least} rooms on every floor, and there is space for ${most}`,
    );
    this.checkRange(extraRooms, 'route', 'extraRooms');
    this.require(kinds.filter((kind) => kind === 'shop').length <= 1, ['route'], 'can have only one shop');
    this.require(
      !kinds.includes('chest') || this.content.chest,
      ['route'],
      'has chests, so the campaign needs a "chest"',
    );
  }

  private checkRange([least, most]: readonly [number, number] = [0, 0], ...path: Path): void {
    this.require(least <= most, path, 'must have the smaller number first');
  }

  private checkNumbers(): void {
    this.checkRange(this.field('chest'), 'chest');
    this.checkRange(this.field('trap')?.treasure, 'trap', 'treasure');
    this.checkRange(this.field('shop')?.relicPrice, 'shop', 'relicPrice');
    const [focus, survey] = [this.field('focus'), this.field('survey')];
    if (focus) this.require(focus.start <= focus.most, ['focus', 'start'], `must be at most ${focus.most}`);
    const places = survey ? survey.fights + survey.elites + survey.events : 0;
    this.require(
      places <= CONTENT_LIMITS.places,
      ['survey'],
      `has ${places} fights, elites and events, and a floor has room for ${CONTENT_LIMITS.places}`,
    );
  }
}
