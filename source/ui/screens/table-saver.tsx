import { resolve } from 'node:path';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '../../core/limits';
import { typedPath } from '../../storage/typed-path';
import { writeTable } from '../../storage/write-file';
import { csvOf, type CsvValue } from '../../text/csv';
import { paragraphs } from '../graphics/line';
import { inside, Pane } from '../kit/pane';
import { actions } from '../store/store';
import { PromptScreen } from './prompt';
import { Screen, useBody } from './screen';

interface TableSaver {
  readonly open: () => void;
  /** Its questions. They take the place of the caller's screen, which so keeps its state. */
  readonly screen: ReactElement | undefined;
}

/** Asks where to save a table, and asks again before it replaces a file. */
export function useTableSaver(
  title: string,
  offer: string,
  rows: () => readonly (readonly CsvValue[])[],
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
    const submit = (typed: string): void => save(resolve(typedPath(typed)), false);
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
