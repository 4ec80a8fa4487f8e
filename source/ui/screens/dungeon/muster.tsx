import type { ReactElement } from 'react';
import { PARTY_LIMIT } from '../../../dungeon/party';
import { CLASSES, type HeroClass } from '../../../rulesets/descent/content/classes';
import { describeSkill } from '../../../text/dungeon/choices';
import { defineStatuses } from '../../../text/dungeon/explain';
import { goalOf } from '../../../text/dungeon/rules';
import { capitalised } from '../../../text/words';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { fit, type Line, paragraphs, span } from '../../draw/line';
import { actions } from '../../store/store';
import { headingOf, type Scene, sheetBindings } from './scene';

const BEGIN = 'begin';
const ABOUT =
  'Five go down, and they act in the order in which they joined. To swap one, first take it out, then put another in.';

function describeSkills({ skills, power }: HeroClass): string[] {
  const words = defineStatuses(skills.flatMap((skill) => skill.effects(power)));
  return [
    ...skills.map((skill) => `${describeSkill(skill, power)}. Every ${skill.cooldown} rounds.`),
    '',
    ...words,
  ];
}

export function MusterScreen({ scene }: { readonly scene: Scene }): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const { state } = scene.moment.frame;
  const { party } = state;
  const placeOf = ({ hero }: HeroClass): number => party.members.findIndex(({ name }) => name === hero) + 1;

  const list = useList<HeroClass | typeof BEGIN>({
    items: [BEGIN, ...CLASSES],
    width,
    line(item): Line {
      if (item === BEGIN)
        return [
          party.isFull
            ? 'Begin with this party'
            : span(`Choose ${PARTY_LIMIT - party.size} more to begin`, 'gold'),
        ];
      const tone = placeOf(item) > 0 ? undefined : 'quiet';
      const numbers = `health ${item.health}  power ${item.power}  ${item.skills.map(({ name }) => name).join(', ')}`;
      return [
        span(`[${placeOf(item) > 0 ? 'x' : ' '}] `, 'good'),
        span(`${fit(item.hero, 9)}${fit(capitalised(item.id), 9)}${numbers}`, tone),
      ];
    },
    onSelect(item) {
      if (item === BEGIN) actions.act({ verb: BEGIN });
      else if (placeOf(item) === 0 && party.isFull)
        actions.notify('The party is full: take someone out first.');
      else
        actions.act({ verb: placeOf(item) > 0 ? 'dismiss' : 'recruit', target: CLASSES.indexOf(item) + 1 });
    },
  });
  const marked = list.marked === BEGIN ? undefined : list.marked;
  const details = marked ? describeSkills(marked) : [goalOf(state), '', ABOUT];
  const order = `They act in this order: ${party.members.map(({ name }) => name).join(', ')}`;
  const listHeight = CLASSES.length + 5;

  return (
    <Screen
      {...headingOf(scene)}
      title="Descent · The party"
      about={ABOUT}
      bindings={{ ...list.bindings, explain: sheetBindings(scene).explain }}
      labels={{ select: !marked ? 'begin' : placeOf(marked) > 0 ? 'take out' : 'put in', back: 'menu' }}
    >
      <Pane title="Choose five" width={body.width} height={listHeight} lines={[[span(order, 'a')], []]}>
        {list.element}
      </Pane>
      <Pane
        title={marked ? `${marked.hero} the ${capitalised(marked.id)}` : 'The descent'}
        width={body.width}
        height={body.height - listHeight}
        lines={paragraphs(details, width)}
      />
    </Screen>
  );
}
