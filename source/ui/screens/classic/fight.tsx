import type { ReactElement, ReactNode } from 'react';
import type { ClassicState } from '../../../classic/state';
import { at } from '../../../core/lists';
import type { Frame } from '../../../core/moment';
import { formatAction, indexOf, numbered } from '../../../dungeon/actions';
import { fleeChance } from '../../../dungeon/combat';
import type { Combatant } from '../../../dungeon/combatant';
import { actingMember, monstersOf } from '../../../dungeon/state';
import { previewClassic } from '../../../text/classic';
import { useList } from '../../components/list';
import { inside } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { partyLines, vitals } from '../../draw/combatants';
import { fit, span, widest } from '../../draw/line';
import { actions } from '../../store/store';
import { FightView, turnPaneSize } from '../dungeon/fight-view';
import { binding, headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';

type Props = SceneProps<Frame<ClassicState>>;

export function FightScreen({ scene }: Props): ReactElement {
  const { state, actions: legal } = scene.moment.frame;
  const actor = actingMember(state);
  const targets = actor.targets(state);
  const aimed = numbered('target', targets);
  const nameWidth = widest(targets.map(({ name }) => name)) + 1;
  const list = useList({
    items: [...aimed, { verb: 'flee' }],
    initial: aimed.map(formatAction).indexOf(at(legal, 0)),
    resetKey: scene.turn,
    width: inside(turnPaneSize(useBody())).width,
    onSelect: (action) => actions.act(formatAction(action)),
    line(action) {
      if (action.verb === 'flee') return [`Flee (${fleeChance(state)}%)`];
      const { text, kills } = previewClassic(state, action);
      return [fit(at(targets, indexOf(action)).name, nameWidth), span(text, kills > 0 ? 'good' : undefined)];
    },
  });
  const target = list.marked?.target === undefined ? undefined : targets[indexOf(list.marked)];
  const move = actor.moveName(state).toLowerCase();
  return (
    <Screen
      {...headingOf(scene)}
      about="Each member takes a turn, then the monsters do. The list opens on a sensible target, so Enter alone plays well."
      labels={{ select: target ? move : 'flee', back: 'menu' }}
      bindings={{
        ...list.bindings,
        auto: binding(scene, 'auto'),
        flee: binding(scene, 'flee'),
        ...sheetBindings(scene),
      }}
    >
      <ClassicFight scene={scene} target={target} title={`${actor.name} ${move}s`}>
        {list.element}
      </ClassicFight>
    </Screen>
  );
}

export function ClassicFight({
  target,
  ...props
}: Props & {
  readonly target?: Combatant;
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  const { state } = props.scene.moment.frame;
  const monsters = monstersOf(state);
  return (
    <FightView
      {...props}
      pictured={monsters.find((monster) => monster === target) ?? monsters[0]}
      party={{ note: 'health, power', lines: (width, struck) => partyLines(state, width, struck) }}
      foes={{
        lines: (_width, struck) =>
          vitals(monsters, 12, struck).map((line, index) => {
            const { power, reward } = at(monsters, index);
            return [
              span(`${index + 1} `, 'quiet'),
              ...line,
              ` power ${power}`,
              span(`  reward ${reward}`, 'quiet'),
            ];
          }),
      }}
    />
  );
}
