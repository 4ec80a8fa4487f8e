import type { ComponentProps, ReactElement } from 'react';
import { draftRules } from '../../../text/draft/table';
import type { Bindings } from '../../kit/keys/commands';
import type { Labels } from '../../kit/keys/legend';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { TableView } from './table-view';

type View = ComponentProps<typeof TableView>;

/** What every turn's screen is given. */
export type DraftTurn = Pick<View, 'table' | 'team' | 'log'>;

interface Props extends View {
  readonly bindings: Bindings;
  readonly labels?: Labels;
}

/** The table in its frame, with the latest news in the heading. */
export function DraftTableScreen({ bindings, labels, ...view }: Props): ReactElement {
  const { table, log } = view;
  const messages = (): void =>
    actions.showSheet({ title: 'The series so far', messages: log, startAtEnd: true });
  return (
    <Screen
      title={`Draft · Match ${table.results.length + 1}`}
      status={log.at(-1)?.text}
      about={draftRules(table.content.terms)}
      bindings={{ ...bindings, messages }}
      labels={labels}
    >
      <TableView {...view} />
    </Screen>
  );
}
