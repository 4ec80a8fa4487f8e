import { type ReactElement, useMemo, useState } from 'react';
import { canAfford } from '../../../campaign/fight/focus';
import { targetOf } from '../../../campaign/fight/turns';
import type { Content, Skill } from '../../../campaign/model/content';
import { hasFocus } from '../../../campaign/model/features';
import { roundsUntilReady, skillsOf } from '../../../campaign/model/skills';
import type { CampaignFrame } from '../../../campaign/rules';
import { at } from '../../../core/lists';
import { formatAction, indexOf, parseAction } from '../../../dungeon/actions';
import { fleeChance } from '../../../dungeon/combat';
import { PARTY_LIMIT } from '../../../dungeon/combatant';
import { actingMember } from '../../../dungeon/state';
import type { Sign } from '../../../flows/commands';
import { describeBriefly, describeLimit, describeNamed } from '../../../text/campaign/effects';
import { focusRule } from '../../../text/campaign/explain';
import { previewSkill } from '../../../text/campaign/preview';
import { capitalised, counted } from '../../../text/words';
import { clickable, indented, type Line, lineWidth, paragraphs, span } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { useKeyNames } from '../../kit/keys/use-keys';
import { Lines } from '../../kit/lines';
import { actions } from '../../store/store';
import { turnPaneWidth } from '../dungeon/fight-layout';
import { FightView } from '../dungeon/fight-view';
import { answering, binding, headingOf, pageBindings, type SceneProps } from '../dungeon/scene';
import { useTargets } from '../dungeon/targets';
import { Screen } from '../screen';

const ABOUT =
  'Each member takes a turn, then the monsters do just what they announce. Stop the worst of it: kill, stun or weaken the attacker, or give its target block. The hollow part of a bar is about to be lost. In "hit 8 +3", the 3 comes from relics or blasts. A hero at 0 health is at death\'s door, and fights on until the next blow.';
const RESTING = 'A resting skill shows the rounds until it is ready.';
export const FOCUS_PIPS = { held: '◆', missing: '◇' };

/** Of the skill keys, the last is Brace's however many skills a hero knows. */
const BRACE_KEY = 5;

/** Where room is short, the name and the cost are left to the skill's tab. */
function hintOn(content: Content, skill: Skill, width: number): Line {
  const whole = [span(` ${describeNamed(content, skill)}.`, 'a'), span(describeLimit(skill), 'quiet')];
  return lineWidth(whole) <= width ? whole : [span(` ${capitalised(describeBriefly(content, skill))}.`, 'a')];
}

export function CampaignFightScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const { turn } = scene;
  const { frame } = scene.moment;
  const { state } = frame;
  const actor = actingMember(state);
  const skills = skillsOf(state, actor);
  const body = useBody();
  const keys = useKeyNames('skillKey');
  const [picked, setPicked] = useState({ turn, index: 0 });
  const place = picked.turn === turn ? picked.index : 0;
  const skill = at(skills, place);
  const waitFor = (index: number): number => roundsUntilReady(actor, at(skills, index));
  const isReady = (index: number): boolean =>
    waitFor(index) === 0 && canAfford(state, actor, at(skills, index));
  const pick = (index: number): void => {
    if (index < 0) return;
    const { name, cost } = at(skills, index);
    if (isReady(index)) setPicked({ turn, index });
    else if (cost) actions.notify(`${name} needs ${cost} focus. Attacks earn it.`);
    else actions.notify(`${name} is ready in ${counted(waitFor(index), 'round')}.`);
  };
  const pickNext = (sign: Sign): void => {
    let index = place;
    do index = (index + sign + skills.length) % skills.length;
    while (index !== place && !isReady(index));
    pick(index);
  };

  const choices = useMemo(
    () =>
      frame.actions
        .map(parseAction)
        .filter(({ verb }) => verb === skill.verb)
        .map((action, rank) => ({ action, isDefault: rank === 0 }))
        .sort((one, other) => indexOf(one.action) - indexOf(other.action))
        .map(({ action, isDefault }) => ({
          command: formatAction(action),
          isDefault,
          target: targetOf(frame.state, skill, action),
          preview: previewSkill(frame.state, action),
        })),
    [frame, skill],
  );
  const targets = useTargets(choices, PARTY_LIMIT, `${turn} ${skill.verb}`);

  const keyOf = (index: number): number => (index === skills.length - 1 ? BRACE_KEY : index);
  const tabs: Line = skills.flatMap(({ name, cost }, index) => {
    const key = keys[keyOf(index)] ?? '';
    const text = name + (cost ? `${FOCUS_PIPS.held}${cost}` : waitFor(index) > 0 ? `·${waitFor(index)}` : '');
    const parts =
      index === place
        ? [span(` [${key} ${text}]`, 'accent')]
        : [
            span(`  ${key}`, isReady(index) ? 'accent' : 'quiet'),
            span(` ${text} `, isReady(index) ? undefined : 'quiet'),
          ];
    return clickable(parts, () => pick(index));
  });
  const hint = targets.overflow?.line ?? (place > 0 && hintOn(state.content, skill, body.width));
  const { question } = scene;
  if (question) {
    const lines = indented(paragraphs([question.text], turnPaneWidth(body) - 4));
    return (
      <Screen {...headingOf(scene)} {...answering(question)}>
        <FightView
          scene={scene}
          command={question.command}
          title={question.title}
          rows={Math.max(PARTY_LIMIT, lines.length)}
        >
          <Lines lines={lines} width={turnPaneWidth(body) - 2} />
        </FightView>
      </Screen>
    );
  }
  return (
    <Screen
      {...headingOf(scene)}
      about={`${ABOUT} ${hasFocus(state.content) ? focusRule(state) : RESTING}`}
      labels={{ choose: 'aim', select: 'use', flee: `flee ${fleeChance(state)}%`, back: 'menu' }}
      bindings={{
        skill: pickNext,
        skillKey: (key) => pick(skills.findIndex((_, index) => keyOf(index) === key)),
        ...targets.bindings,
        undo: binding(scene, 'undo'),
        auto: binding(scene, 'auto'),
        flee: binding(scene, 'flee'),
        ...pageBindings(scene, targets.overflow?.messages),
      }}
    >
      <FightView scene={scene} {...targets.aim} rows={PARTY_LIMIT} banner={hint ? [hint, tabs] : [tabs]}>
        {targets.element}
      </FightView>
    </Screen>
  );
}
