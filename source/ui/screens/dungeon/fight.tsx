import { type ReactElement, useState } from 'react';
import { at } from '../../../core/lists';
import type { Action } from '../../../dungeon/actions';
import { fleeChance } from '../../../dungeon/combat';
import { legalActions } from '../../../dungeon/reducer';
import type { RuleSet } from '../../../dungeon/rule-set';
import { actingMember, type DungeonState, monstersOf } from '../../../dungeon/state';
import { cooldownOf, moveOf, roundsUntilReady, skillFor, skillsOf } from '../../../rulesets/descent/skills';
import { moveName, targetOf } from '../../../text/dungeon/choices';
import { describeMove } from '../../../text/dungeon/effects';
import { previewChoice } from '../../../text/dungeon/preview';
import { counted } from '../../../text/words';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { fit, type Line, span, widest } from '../../draw/line';
import type { Handler } from '../../keys/commands';
import { actions } from '../../store/store';
import { FightView, turnPaneSize } from './fight-view';
import { headingOf, type Scene, sheetBindings } from './scene';

interface Props {
  readonly scene: Scene;
  readonly rules: RuleSet;
  readonly turn: number;
}

const ABOUT = {
  classic:
    'Each member takes a turn, then the monsters do. The list opens on a sensible target, so Enter alone plays well.',
  campaign:
    'Each member takes a turn, then the monsters do just what they announce. Stop the worst of it: kill, stun or weaken the attacker, or give its target block. A resting skill shows the rounds until it is ready.',
};

function skillTabs(state: DungeonState, verb: string): Line {
  const actor = actingMember(state);
  return skillsOf(actor).map((skill) => {
    const wait = roundsUntilReady(actor, skill);
    if (skill.verb === verb) return span(`[${skill.name}]`, 'accent');
    return wait > 0 ? span(` ${skill.name}·${wait}`, 'quiet') : span(` ${skill.name} `);
  });
}

/** The tabs and, under a resting skill, how long it rests. */
function skillLines(state: DungeonState, verb: string): Line[] {
  const actor = actingMember(state);
  const wait = roundsUntilReady(actor, skillFor(actor, { verb }));
  const tabs = skillTabs(state, verb);
  return wait > 0 ? [tabs, [span(`Ready in ${counted(wait, 'round')}.`, 'gold')]] : [tabs];
}

function skillHint(state: DungeonState, action: Action): Line {
  const actor = actingMember(state);
  const skill = skillFor(actor, action);
  const cooldown = cooldownOf(state, skill);
  return [
    span(skill.name, 'accent'),
    `, ${describeMove(moveOf(state, actor, skill))}.`,
    span(cooldown > 1 ? ` Every ${cooldown} rounds.` : '', 'quiet'),
  ];
}

export function FightScreen({ scene, rules, turn }: Props): ReactElement {
  const { state } = scene.moment.frame;
  const size = turnPaneSize(useBody(), state);
  const choices = rules.fight.choices(state);
  // Resting skills keep their place, so that the same keys always lead to the same skill.
  const verbs = state.campaign ? skillsOf(actingMember(state)).map((skill) => skill.verb) : ['target'];
  const [picked, setPicked] = useState({ turn, index: 0 });
  const verbIndex = picked.turn === turn ? picked.index : 0;
  const verb = at(verbs, verbIndex);
  const offered = choices.filter((action) => action.verb === verb);
  const [preferred = { verb }] = offered;
  const aimed = offered.toSorted((one, other) => (one.target ?? 0) - (other.target ?? 0));

  const legal = legalActions(rules, state);
  const handlerFor = (wanted: string): Handler | false =>
    legal.some((action) => action.verb === wanted) && (() => actions.act({ verb: wanted }));
  const nameOf = (action: Action): string => targetOf(state, action)?.name ?? moveName(state, action);
  const nameWidth = widest(aimed.map(nameOf)) + 1;
  const list = useList({
    items: state.campaign ? aimed : [...aimed, { verb: 'flee' }],
    initial: aimed.indexOf(preferred),
    resetKey: `${turn} ${verb}`,
    width: inside(size).width,
    onSelect: actions.act,
    line(action) {
      if (action.verb === 'flee') return [`Flee (${fleeChance(state)}%)`];
      const preview = previewChoice(state, action);
      return [fit(nameOf(action), nameWidth), span(preview, preview.includes('kill') ? 'good' : undefined)];
    },
  });
  const target = list.marked && targetOf(state, list.marked);
  const move = moveName(state, preferred).toLowerCase();
  const { name, title } = actingMember(state);

  return (
    <Screen
      {...headingOf(scene)}
      about={ABOUT[state.campaign ? 'campaign' : 'classic']}
      labels={{
        select: state.campaign ? 'use' : list.marked?.verb === 'flee' ? 'flee' : move,
        flee: state.campaign ? `flee ${fleeChance(state)}%` : 'flee',
        back: 'menu',
      }}
      bindings={{
        skill:
          verbs.length > 1 &&
          ((sign) => setPicked({ turn, index: (verbIndex + sign + verbs.length) % verbs.length })),
        ...list.bindings,
        undo: handlerFor('undo'),
        auto: handlerFor('auto'),
        flee: handlerFor('flee'),
        ...sheetBindings(scene),
      }}
    >
      <FightView
        scene={scene}
        pictured={monstersOf(state).find((monster) => monster === target)}
        hint={state.campaign ? skillHint(state, preferred) : undefined}
      >
        <Pane
          title={state.campaign ? `${name} the ${title}` : `${name} ${move}s`}
          tone="accent"
          {...size}
          lines={state.campaign ? skillLines(state, verb) : []}
        >
          {list.element}
        </Pane>
      </FightView>
    </Screen>
  );
}
