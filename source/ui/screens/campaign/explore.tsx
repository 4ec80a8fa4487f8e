import { type ReactElement, useState } from 'react';
import { hasMoreToFind } from '../../../campaign/map/exploring';
import { hasOpenFloors } from '../../../campaign/model/features';
import type { CampaignFrame } from '../../../campaign/rules';
import { DIRECTIONS, moved, type Point } from '../../../dungeon/level';
import { doubtAbout, type LeavingWarning } from '../../../text/campaign/leaving';
import { paragraphs } from '../../graphics/line';
import { Pane } from '../../kit/pane';
import { actions } from '../../store/store';
import { MapView, useMapLayout } from '../dungeon/map-view';
import { headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { walkTo } from '../dungeon/walking';
import { Screen } from '../screen';
import { hasOutcome, OutcomeScreen } from './outcome';
import { PlacePicker } from './place-picker';

interface Question extends LeavingWarning {
  readonly go: () => void;
}

export function CampaignMapScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const { state, actions: legal } = scene.moment.frame;
  const { lower } = useMapLayout(state);
  // Where all is in view, the next thing to do after any place is to choose another.
  const [isChoosing, setChoosing] = useState(hasOpenFloors(state.content) && scene.moment.command !== null);
  const [isTelling, setTelling] = useState(() => hasOutcome(scene));
  const [question, setQuestion] = useState<Question>();
  // There is no way back up the stairs, so the party is asked before it leaves something of use behind.
  const headFor = (goal: Point, go: () => void): void => {
    const doubt = doubtAbout(state, goal);
    const setOut = (): void => {
      setChoosing(false);
      go();
    };
    setQuestion(doubt && { ...doubt, go: setOut });
    if (!doubt) setOut();
  };
  const onTile = (point: Point): void => headFor(point, () => walkTo(state, point));

  if (isTelling) return <OutcomeScreen scene={scene} close={() => setTelling(false)} />;
  if (isChoosing && !question)
    return <PlacePicker scene={scene} headFor={headFor} onTile={onTile} close={() => setChoosing(false)} />;
  if (question) {
    const stay = (): void => setQuestion(undefined);
    const leave = (): void => {
      stay();
      question.go();
    };
    return (
      <Screen
        {...headingOf(scene)}
        about="There is no way back from this."
        bindings={{ confirm: leave, refuse: stay, back: stay }}
        labels={{ confirm: question.onwards, refuse: 'stay' }}
      >
        <MapView scene={scene}>
          <Pane
            title={question.title}
            tone="bright"
            {...lower}
            lines={paragraphs([question.text], lower.width - 4)}
          />
        </MapView>
      </Screen>
    );
  }
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${state.content.goal}`}
      labels={{ back: 'menu' }}
      bindings={{
        move: (way) => headFor(moved(state.position, DIRECTIONS[way]), () => actions.act(way)),
        // Every fight is a choice, so with all in sight the player picks where to go.
        explore: () => (hasMoreToFind(state) ? actions.act('explore') : setChoosing(true)),
        go: legal.includes('go 1') && (() => setChoosing(true)),
        ...sheetBindings(scene),
      }}
    >
      <MapView scene={scene} onTile={onTile} />
    </Screen>
  );
}
