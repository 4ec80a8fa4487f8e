import { type ReactElement, useState } from 'react';
import { completePath, type Completion } from '../../storage/typed-path';
import { paragraphs } from '../graphics/line';
import { Lines } from '../kit/lines';
import { inside, Pane } from '../kit/pane';
import { useIllustration } from '../kit/pictures';
import { useTextField } from '../kit/text-field';
import type { Prompt } from '../store/state';
import { actions } from '../store/store';
import { Screen, useBody } from './screen';

const CHOICES_SHOWN = 200;

/** One question with a typed answer: a seed, a size or a file. */
export function PromptScreen({
  prompt,
  back,
}: {
  readonly prompt: Prompt;
  readonly back?: () => void;
}): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const field = useTextField(prompt.limit);
  const submit = (): void => actions.attempt(() => prompt.submit(field.value || prompt.offer));
  const [completion, setCompletion] = useState<Completion>();
  const complete = (): void =>
    field.complete((typed) => {
      const found = completePath(typed);
      setCompletion(found);
      if (!found) actions.notify('No file begins like that.');
      return found?.text ?? typed;
    });
  const choices = completion && field.value.startsWith(completion.text) ? completion.choices : [];
  const lines = [[], ...paragraphs([prompt.question], width), [], field.line(prompt.offer, width), []];
  const picture = useIllustration(prompt.illustration, { ...body, height: body.height - lines.length - 2 });
  return (
    <Screen
      title={prompt.title}
      about=""
      typing={field.typing}
      bindings={{ select: submit, complete: prompt.isPath && complete, back, help: false, quit: false }}
      labels={{ select: 'accept' }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane
        title=""
        width={body.width}
        height={picture.length > 0 ? lines.length + 2 : body.height}
        lines={[...lines, ...paragraphs([choices.slice(0, CHOICES_SHOWN).join('  ')], width, 'quiet')]}
      />
    </Screen>
  );
}
