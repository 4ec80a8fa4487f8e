import { resolve } from 'node:path';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '../../core/limits';
import { pathOf } from '../../storage/typed-path';
import { writeTable } from '../../storage/write-file';
import { type Cell, csvOf } from '../../text/csv';
import { inside, Pane } from '../components/pane';
import { Screen, useBody } from '../components/screen';
import { paragraphs } from '../draw/line';
import { actions } from '../store/store';
import { PromptScreen } from './prompt';

interface TableSaver {
  readonly open: () => void;
  /** Its questions. They take the place of the caller's screen, which so keeps its state. */
  readonly screen: ReactElement | undefined;
}

/** Asks where to save a table, and asks again before it replaces a file. */
export function useTableSaver(
  title: string,
  offer: string,
  rows: () => readonly (readonly Cell[])[],
): TableSaver {
  const body = useBody();
  const [step, setStep] = useState<{ readonly inTheWay?: string }>();
  const open = (): void => setStep({});
  const save = (file: string, mayReplace: boolean): void => {
    if (!writeTable(file, csvOf(rows()), mayReplace)) return setStep({ inTheWay: file });
    setStep(undefined);
    actions.showSheet({ title: 'Saved', messages: [{ text: `The table is in ${file}` }] });
  };
  if (!step) return { open, screen: undefined };
  const { inTheWay } = step;
  if (inTheWay === undefined) {
    const question = 'Type a path for the table. It is saved as CSV, which a spreadsheet can open.';
    const submit = (typed: string): void => save(resolve(pathOf(typed)), false);
    const prompt = { title, question, offer, limit: LIMITS.lineLength, isPath: true, submit };
    return { open, screen: <PromptScreen prompt={prompt} back={() => setStep(undefined)} /> };
  }
  const question = `${inTheWay} is already there. Replace it? y or n`;
  const confirm = (): void => actions.attempt(() => save(inTheWay, true));
  return {
    open,
    screen: (
      <Screen title={title} about={question} bindings={{ confirm, refuse: open, back: open }}>
        <Pane title="" {...body} lines={[[], ...paragraphs([question], inside(body).width, 'gold')]} />
      </Screen>
    ),
  };
}
