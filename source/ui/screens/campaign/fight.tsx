import { type ReactElement, useMemo, useState } from 'react';
import { canAfford, mostFocus } from '../../../campaign/focus';
import type { CampaignFrame } from '../../../campaign/frame';
import { targetOf } from '../../../campaign/party-turn';
import { roundsUntilReady, skillsOf } from '../../../campaign/skills';
import { at } from '../../../core/lists';
import { formatAction, indexOf, parseAction } from '../../../dungeon/actions';
import { fleeChance } from '../../../dungeon/combat';
import { actingMember } from '../../../dungeon/state';
import { previewSkill } from '../../../text/campaign/choices';
import { describeLimit, describeMove } from '../../../text/campaign/effects';
import { focusRule } from '../../../text/campaign/explain';
import { counted } from '../../../text/words';
import { Screen } from '../../components/screen';
import { useKeyNames } from '../../components/use-keys';
import { type Line, span } from '../../draw/line';
import type { Sign } from '../../keys/commands';
import { actions } from '../../store/store';
import { FightView } from '../dungeon/fight-view';
import { binding, headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { useTargets } from '../dungeon/targets';

const ABOUT =
  'Each member takes a turn, then the monsters do just what they announce. Stop the worst of it: kill, stun or weaken the attacker, or give its target block. The hollow part of a bar is about to be lost.';
const RESTING = 'A resting skill shows the rounds until it is ready.';
const FOCUS = { held: '◆', missing: '◇' };
const PRIMER = ` Attacks earn focus ${FOCUS.held}, skills spend it, and the party keeps what is left.`;
const WARNING = " Death's door: at 0 health a hero fights on, but the next blow kills.";

export function FightScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const { turn } = scene;
  const { frame } = scene.moment;
  const { state } = frame;
  const actor = actingMember(state);
  const skills = skillsOf(state, actor);
  const keys = useKeyNames('skillKey');
  const [picked, setPicked] = useState({ turn, index: 0 });
  const place = picked.turn === turn ? picked.index : 0;
  const skill = at(skills, place);
  const waitFor = (index: number): number => roundsUntilReady(actor, at(skills, index));
  const isReady = (index: number): boolean =>
    waitFor(index) === 0 && canAfford(state, actor, at(skills, index));
  const pick = (index: number): void => {
    if (index >= skills.length) return;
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
  const targets = useTargets(choices, `${turn} ${skill.verb}`);

  const tabs: Line = skills.flatMap(({ name, cost }, index) => {
    const text = name + (cost ? `${FOCUS.held}${cost}` : waitFor(index) > 0 ? `·${waitFor(index)}` : '');
    const label =
      index === place ? span(`[${text}]`, 'accent') : span(` ${text} `, isReady(index) ? undefined : 'quiet');
    return [span(` ${keys[index] ?? ''}`, isReady(index) ? 'accent' : 'quiet'), label].map((part) => ({
      ...part,
      onClick: () => pick(index),
    }));
  });
  const { focus } = state.content;
  const hint = [
    span(` ${skill.name}, ${describeMove(state.content, skill)}.`, 'a'),
    span(describeLimit(skill), 'quiet'),
  ];
  const primer = focus && state.fightsWon === 0 ? [[span(PRIMER, 'gold')]] : [];
  const advice = frame.threats.some(({ outcome }) => outcome !== 'hurt') ? [[span(WARNING, 'bad')]] : primer;
  const gauge = FOCUS.held.repeat(state.focus).padEnd(mostFocus(state), FOCUS.missing);
  return (
    <Screen
      {...headingOf(scene)}
      about={`${ABOUT} ${focus ? focusRule(state) : RESTING}`}
      labels={{ select: 'use', flee: `flee ${fleeChance(state)}%`, back: 'menu' }}
      bindings={{
        skill: pickNext,
        skillKey: pick,
        ...targets.bindings,
        undo: binding(scene, 'undo'),
        auto: binding(scene, 'auto'),
        flee: binding(scene, 'flee'),
        ...sheetBindings(scene),
      }}
    >
      <FightView
        scene={scene}
        {...targets.aim}
        banner={place === 0 ? [...advice, tabs] : [hint, tabs]}
        title={focus ? `${actor.name} · Focus ${gauge}` : `${actor.name} the ${actor.title}`}
      >
        {targets.element}
      </FightView>
    </Screen>
  );
}
