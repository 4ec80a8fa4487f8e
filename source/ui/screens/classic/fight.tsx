import { type ReactElement, useMemo } from 'react';
import type { ClassicState } from '../../../classic/state';
import type { Frame } from '../../../core/moment';
import { formatAction } from '../../../dungeon/actions';
import { fleeChance } from '../../../dungeon/combat';
import { actingMember } from '../../../dungeon/state';
import { previewClassic } from '../../../text/classic';
import { Screen } from '../../components/screen';
import { FightView, TURN_ROWS } from '../dungeon/fight-view';
import { binding, headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { type Choice, useTargets } from '../dungeon/targets';

function choicesIn({ state, actions }: Frame<ClassicState>): Choice[] {
  const aimed = actingMember(state)
    .targets(state)
    .map((target, index) => {
      const action = { verb: 'target', target: index + 1 };
      const command = formatAction(action);
      return { command, target, isDefault: command === actions[0], preview: previewClassic(state, action) };
    });
  return [
    ...aimed,
    { command: 'flee', preview: { text: `Flee (${fleeChance(state)}%)`, kills: 0, events: [] } },
  ];
}

export function FightScreen({ scene }: SceneProps<Frame<ClassicState>>): ReactElement {
  const { frame } = scene.moment;
  const actor = actingMember(frame.state);
  const targets = useTargets(
    useMemo(() => choicesIn(frame), [frame]),
    TURN_ROWS,
    scene.turn,
  );
  const move = actor.moveName(frame.state).toLowerCase();
  return (
    <Screen
      {...headingOf(scene)}
      about="Each member takes a turn, then the monsters do. The list opens on a sensible target, so Enter alone plays well."
      labels={{ select: targets.aim.target ? move : 'flee', back: 'menu' }}
      bindings={{
        ...targets.bindings,
        auto: binding(scene, 'auto'),
        flee: binding(scene, 'flee'),
        ...sheetBindings(scene, targets.overflow?.messages),
      }}
    >
      <FightView scene={scene} {...targets.aim} banner={targets.overflow && [targets.overflow.line]}>
        {targets.element}
      </FightView>
    </Screen>
  );
}
