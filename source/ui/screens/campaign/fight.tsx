import { type ReactElement, useState } from 'react';
import type { Hero } from '../../../campaign/bodies';
import type { Skill } from '../../../campaign/content';
import type { CampaignFrame } from '../../../campaign/frame';
import { targetOf } from '../../../campaign/party-turn';
import { roundsUntilReady, skillsOf } from '../../../campaign/skills';
import { at } from '../../../core/lists';
import { type Action, formatAction, indexOf, parseAction } from '../../../dungeon/actions';
import { fleeChance } from '../../../dungeon/combat';
import { actingMember } from '../../../dungeon/state';
import { previewSkill } from '../../../text/campaign/choices';
import { describeMove } from '../../../text/campaign/effects';
import { counted } from '../../../text/words';
import { Lines } from '../../components/lines';
import { useList } from '../../components/list';
import { inside } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { fit, type Line, span, widest } from '../../draw/line';
import { actions } from '../../store/store';
import { turnPaneSize } from '../dungeon/fight-view';
import { binding, headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { CampaignFight } from './fight-view';

const ABOUT =
  'Each member takes a turn, then the monsters do just what they announce. Stop the worst of it: kill, stun or weaken the attacker, or give its target block. A resting skill shows the rounds until it is ready.';

/** The tabs and, under a resting skill, how long it rests. */
function skillLines(actor: Hero, skills: readonly Skill[], picked: Skill): Line[] {
  const tabs = skills.map((skill) => {
    const wait = roundsUntilReady(actor, skill);
    if (skill === picked) return span(`[${skill.name}]`, 'accent');
    return wait > 0 ? span(` ${skill.name}·${wait}`, 'quiet') : span(` ${skill.name} `);
  });
  const wait = roundsUntilReady(actor, picked);
  return wait > 0 ? [tabs, [span(`Ready in ${counted(wait, 'round')}.`, 'gold')]] : [tabs];
}

export function FightScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const { turn } = scene;
  const { state, actions: legal } = scene.moment.frame;
  const { width } = inside(turnPaneSize(useBody()));
  const actor = actingMember(state);
  const skills = skillsOf(state, actor);
  const [picked, setPicked] = useState({ turn, index: 0 });
  const place = picked.turn === turn ? picked.index : 0;
  const skill = at(skills, place);
  const offered = legal.map(parseAction).filter(({ verb }) => verb === skill.verb);
  const aimed = offered.toSorted((one, other) => indexOf(one) - indexOf(other));
  const nameOf = (action: Action): string => targetOf(state, skill, action)?.name ?? skill.name;
  const nameWidth = widest(aimed.map(nameOf)) + 1;
  const list = useList({
    items: aimed,
    initial: aimed.findIndex((action) => action === offered[0]),
    resetKey: `${turn} ${skill.verb}`,
    width,
    onSelect: (action) => actions.act(formatAction(action)),
    line(action) {
      const { text, kills } = previewSkill(state, action);
      return [fit(nameOf(action), nameWidth), span(text, kills > 0 ? 'good' : undefined)];
    },
  });
  const hint = [
    span(skill.name, 'accent'),
    `, ${describeMove(state.content, skill)}.`,
    span(skill.cooldown > 1 ? ` Every ${skill.cooldown} rounds.` : '', 'quiet'),
  ];
  return (
    <Screen
      {...headingOf(scene)}
      about={ABOUT}
      labels={{ select: 'use', flee: `flee ${fleeChance(state)}%`, back: 'menu' }}
      bindings={{
        skill: (sign) => setPicked({ turn, index: (place + sign + skills.length) % skills.length }),
        ...list.bindings,
        undo: binding(scene, 'undo'),
        auto: binding(scene, 'auto'),
        flee: binding(scene, 'flee'),
        ...sheetBindings(scene),
      }}
    >
      <CampaignFight
        scene={scene}
        target={list.marked && targetOf(state, skill, list.marked)}
        hint={hint}
        title={`${actor.name} the ${actor.title}`}
      >
        <Lines lines={skillLines(actor, skills, skill)} width={width} />
        {list.element}
      </CampaignFight>
    </Screen>
  );
}
