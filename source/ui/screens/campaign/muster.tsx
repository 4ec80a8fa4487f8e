import type { ReactElement } from 'react';
import type { Content, HeroClass } from '../../../campaign/model/content';
import { partySizeOf, passesTheLead } from '../../../campaign/model/features';
import { scaled } from '../../../campaign/model/moves';
import { memberOfClass } from '../../../campaign/model/state';
import { isMustered } from '../../../campaign/muster';
import type { CampaignFrame } from '../../../campaign/rules';
import { clamp } from '../../../core/lists';
import { partySizeInWords } from '../../../text/campaign/choices';
import { defineStatuses, describeSkill } from '../../../text/campaign/effects';
import { capitalised, listed } from '../../../text/words';
import { fit, indented, type Line, paragraphs, span, widest } from '../../graphics/line';
import { entrySprite } from '../../graphics/sprites';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { actions } from '../../store/store';
import { headingOf, pageBindings, partySprites, type SceneProps } from '../dungeon/scene';
import { Screen } from '../screen';

const DETAILS_HEIGHT = 5;
const WIDTH_FOR_LESSONS = 120;
const BEGIN = 'begin';

function aboutTheParty(content: Content): string {
  const order = passesTheLead(content)
    ? 'act in order; after each fight won, the first goes last'
    : 'act in the order in which they joined';
  return `${capitalised(partySizeInWords(content))} will go down, and they ${order}. To swap one, first take it out, then put another in.`;
}

function describeLessons({ lessons }: HeroClass): string[] {
  return lessons ? [`Can learn ${listed(lessons.map(({ name }) => name))}.`] : [];
}

function describeSkills(content: Content, hero: HeroClass): string[] {
  const { skills, power } = hero;
  return [
    ...skills.map((skill) => describeSkill(content, skill, power)),
    ...describeLessons(hero),
    ...defineStatuses(skills.flatMap((skill) => scaled(skill.effects, power))),
  ];
}

export function MusterScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const { state } = scene.moment.frame;
  const { party, content } = state;
  const isIn = ({ id }: HeroClass): boolean => memberOfClass(state, id) !== undefined;
  const columnOf = (names: readonly string[]): number => clamp(widest(names), 8, 14);
  const heroWidth = columnOf(content.classes.map(({ hero }) => hero));
  const classWidth = columnOf(content.classes.map(({ id }) => id));
  const list = useList<HeroClass | typeof BEGIN>({
    items: [BEGIN, ...content.classes],
    width,
    line(item): Line {
      if (item === BEGIN)
        return [
          isMustered(state)
            ? 'Begin with this party'
            : span(`Choose ${partySizeOf(content) - party.size} more to begin`, 'gold'),
        ];
      const tone = isIn(item) ? undefined : 'quiet';
      const numbers = `health ${item.health}  power ${item.power}  ${item.skills.map(({ name }) => name).join(', ')}`;
      return [
        span(`[${isIn(item) ? 'x' : ' '}] `, 'good'),
        span(`${fit(item.hero, heroWidth)} ${fit(capitalised(item.id), classWidth)} ${numbers}`, tone),
        span(width >= WIDTH_FOR_LESSONS ? ['', ...describeLessons(item)].join('. ') : '', 'quiet'),
      ];
    },
    onSelect(item) {
      if (item === BEGIN) actions.act(BEGIN);
      else if (!isIn(item) && isMustered(state)) actions.notify('The party is full: take someone out first.');
      else actions.act(`${isIn(item) ? 'dismiss' : 'recruit'} ${content.classes.indexOf(item) + 1}`);
    },
  });
  const marked = list.marked === BEGIN ? undefined : list.marked;
  const details = marked ? describeSkills(content, marked) : [content.goal, aboutTheParty(content)];
  const order = `Order: ${party.members.map(({ name }) => name).join(', ')}`;
  const listHeight = content.classes.length + 3;
  const sprite = marked && entrySprite('heroes', marked.id, marked.picture);
  const heroes = partySprites(scene.theme, state);
  // The party stands in its order, with whoever is marked but not in it at the end.
  const illustration = {
    place: scene.theme.sceneryOf(state),
    left: heroes.slice(0, 3).reverse(),
    right: [...heroes.slice(3), ...(marked && sprite && !isIn(marked) ? [sprite] : [])],
  };
  const picture = useIllustration(illustration, {
    width: body.width,
    height: body.height - listHeight - DETAILS_HEIGHT,
  });

  return (
    <Screen
      {...headingOf(scene)}
      title={`${scene.game.name} · The party`}
      about={aboutTheParty(content)}
      bindings={{ ...list.bindings, explain: pageBindings(scene).explain }}
      labels={{ select: !marked ? 'begin' : isIn(marked) ? 'take out' : 'put in', back: 'menu' }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane title={`Choose ${partySizeInWords(content)}`} note={order} width={body.width} height={listHeight}>
        {list.element}
      </Pane>
      <Lines
        lines={indented(paragraphs(details, body.width - 2))}
        width={body.width}
        height={body.height - listHeight - picture.length}
      />
    </Screen>
  );
}
