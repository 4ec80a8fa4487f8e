import type { ReactElement } from 'react';
import { inside, Pane } from '../components/pane';
import { Screen, useBody } from '../components/screen';
import { useTextField } from '../components/text-field';
import { paragraphs } from '../draw/line';
import type { Prompt } from '../store/state';
import { actions } from '../store/store';

/** One question with a typed answer: a seed, a size or a file. */
export function PromptScreen({ prompt }: { readonly prompt: Prompt }): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const field = useTextField(prompt.limit);
  const submit = (): void => actions.attempt(() => prompt.submit(field.value || prompt.offer));
  return (
    <Screen
      title={prompt.title}
      about=""
      typing={field.typing}
      bindings={{ select: submit, help: false, quit: false }}
      labels={{ select: 'accept' }}
    >
      <Pane
        title=""
        {...body}
        lines={[[], ...paragraphs([prompt.question], width), [], field.line(prompt.offer, width)]}
      />
    </Screen>
  );
}
