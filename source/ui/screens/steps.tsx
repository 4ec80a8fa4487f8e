// The screens for any menu, question, page or piece of work of flows/.

import { Box } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { LIMITS } from '../../core/limits';
import { clamp, times } from '../../core/lists';
import {
  type Menu,
  type MenuItems,
  type NumberedItem,
  numberedItems,
  type PictureName,
  type Question,
  type Step,
  type Work,
} from '../../flows/step';
import { MAIN_MENU } from '../../flows/title';
import type { Completion } from '../../host/host';
import { files } from '../../host/index';
import { progressBar } from '../graphics/gauges';
import { type Illustration, ILLUSTRATIONS, rowIllustration } from '../graphics/illustrations';
import {
  centred,
  fit,
  indented,
  type Line,
  lineWidth,
  paragraphs,
  span,
  widest,
  wrap,
} from '../graphics/line';
import { banner, creatureSprite, letterArt } from '../graphics/sprites';
import { useBody, useDisplay, useIsCovered } from '../kit/display';
import { useKeyName } from '../kit/keys/use-keys';
import { Lines } from '../kit/lines';
import { type List, LIST_INDENT, useList } from '../kit/list';
import { inside, Pane } from '../kit/pane';
import { useIllustration } from '../kit/pictures';
import { scrollable, useScroll } from '../kit/scroll';
import { useTask } from '../kit/tasks';
import { useTextField } from '../kit/text-field';
import { actions, type ShownPage, useAppStore } from '../store/store';
import { Screen } from './screen';

const MENU_WIDTH = 72;
const COMPLETIONS_SHOWN = 200;
/** As many as an illustration has room for at any size. */
const MOST_CREATURES = 6;

/** The letter art that stands in for a picture. */
const LETTER_ART: Partial<Record<PictureName, string>> = {
  dungeon: 'gate',
  arena: 'barbarian',
  odds: 'dice',
  draft: 'minotaur',
};

function illustrationOf(picture: Step['picture'] = 'camp'): Illustration {
  if (typeof picture === 'string') return ILLUSTRATIONS[picture]();
  return rowIllustration('arena', picture.slice(0, MOST_CREATURES).map(creatureSprite));
}

/** A menu's items as a list, for a screen that has more to show around them. */
export function useMenu(candidates: MenuItems, width: number): List<NumberedItem> {
  const items = numberedItems(candidates);
  const labelWidth = widest(items.map(({ label, note }) => (note ? label : ''))) + 2;
  return useList({
    items,
    width,
    initial: items.findIndex(({ isDefault }) => isDefault),
    // The key of the tenth is 0, and later ones have none.
    numberOf: ({ number }) => (number === 10 ? 0 : number),
    line: ({ label, note }) => (note ? [fit(label, labelWidth), span(note, 'quiet')] : [label]),
    onSelect: ({ open }) => actions.choose(open),
  });
}

/** A failure takes the waiting menu away, and is then told like that of any choice. */
function useAwaited(awaits: Menu['awaits']): void {
  useEffect(() => {
    void awaits?.next.then(actions.follow, (error: unknown) =>
      actions.choose(() => {
        actions.back();
        throw error;
      }),
    );
    return awaits?.cancel;
  }, [awaits]);
}

export function MenuScreen({ menu }: { readonly menu: Menu }): ReactElement {
  const { width, height } = useBody();
  const { unicode } = useDisplay();
  const trail = useAppStore((state) => state.trail);
  const [items, motto] = useMemo(
    () => (trail.at(-1) === menu ? [numberedItems(menu.items()), menu.motto ?? menu.text] : [[], '']),
    [menu, trail],
  );
  useAwaited(menu.awaits);
  const longest = widest(items.map(({ label }) => label)) + LIST_INDENT;
  const list = useMenu(items, clamp(longest, MENU_WIDTH, width));
  // No border stands beside these lines, so that they can be selected and copied.
  const shown = menu.lines ? [[], ...paragraphs(menu.lines, width, 'strong'), []] : [];
  const copyable = indented(shown, (width - Math.max(0, ...shown.map(lineWidth))) >> 1);
  const room = { width, height: useIsCovered() ? 0 : height - items.length - 2 - shown.length };
  const picture = useIllustration(illustrationOf(menu.picture), room);
  const art = typeof menu.picture === 'string' && LETTER_ART[menu.picture];
  const letters = menu.picture === 'title' ? banner('logo', 'a', unicode) : art ? letterArt(art, 'gold') : [];
  const above = picture.length > 0 ? picture : letters.map((line) => centred(line, width));
  const spare = room.height - above.length;
  // A picture hangs from the heading, with no band between them, and the menu stands in the middle of the rest.
  const gap = times(picture.length > 0 ? spare >> 1 : Number(spare > 1), (): Line => []);
  return (
    <Screen
      title={menu.title}
      about={menu.about ?? menu.text}
      bindings={{ ...list.bindings, back: menu.title !== MAIN_MENU && actions.back }}
    >
      <Box
        flexGrow={1}
        flexDirection="column"
        alignItems="center"
        justifyContent={picture.length > 0 ? 'flex-start' : 'center'}
        paddingBottom={clamp(spare, 0, 1)}
      >
        <Lines lines={[...above, ...gap, ...copyable, centred([motto], width), []]} width={width} />
        {list.element}
      </Box>
    </Screen>
  );
}

export function QuestionScreen({ question }: { readonly question: Question }): ReactElement {
  const { title, text, about = '', field: kind, offer = '' } = question;
  const { width } = inside(useBody());
  const range = typeof kind === 'object' && kind;
  const field = useTextField(LIMITS.lineLength, range ? /^\s*\d+\s*$/ : undefined);
  const typed = field.value.trim() || offer;
  const answer = (given: string) => (): void => actions.choose(() => question.answer(given));
  const [yesKey, noKey] = [useKeyName('confirm'), useKeyName('refuse')];
  const [completion, setCompletion] = useState<Completion>();
  const complete = (): void =>
    field.complete((start) => {
      const found = files.dialogs.kind === 'typed' ? files.dialogs.complete(start) : undefined;
      setCompletion(found);
      if (!found) actions.notify('No file begins like that.');
      return found?.text ?? start;
    });
  if (kind === 'yes-or-no') {
    const lines = [[], ...paragraphs([`${text} ${yesKey} or ${noKey}`], width, 'gold'), []];
    return (
      <Screen title={title} about={text} bindings={{ confirm: answer('yes'), refuse: answer('no') }}>
        <UnderPicture illustration={illustrationOf(question.picture)} lines={lines} />
      </Screen>
    );
  }
  const names = completion && field.value.startsWith(completion.text) ? completion.choices : [];
  const hint = names.slice(0, COMPLETIONS_SHOWN).join('  ') || about;
  const lines = [
    [],
    ...paragraphs([text], width),
    [],
    field.line(offer, width),
    [],
    ...paragraphs(hint ? [hint] : [], width, 'quiet'),
  ];
  return (
    <Screen
      title={title}
      about={about}
      typing={field.typing}
      bindings={{
        adjust:
          range && ((sign) => field.setValue(String(clamp(Number(typed) + sign, range.least, range.most)))),
        select: answer(typed),
        complete: kind === 'path' && complete,
        ...(!range && { help: false, quit: false }),
      }}
      labels={{ select: 'accept' }}
    >
      <UnderPicture illustration={illustrationOf(question.picture)} lines={lines} />
    </Screen>
  );
}

export function WorkScreen({ work }: { readonly work: Work }): ReactElement {
  const { done } = useTask(work.task, work.input, (result) => actions.choose(() => work.done(result)));
  return <WaitingScreen {...work} progress={done} cancel={actions.back} />;
}

interface WaitingProps extends Pick<Work, 'title' | 'about' | 'text' | 'picture'> {
  readonly progress: number;
  readonly cancel: () => void;
}

/** A progress bar, for work without which there is nothing to show. */
export function WaitingScreen({
  title,
  about = '',
  text,
  picture = 'arena',
  progress,
  cancel,
}: WaitingProps): ReactElement {
  const { width } = inside(useBody());
  const lines = [[], progressBar(text, progress, 30), [], ...paragraphs([about], width, 'quiet'), []];
  return (
    <Screen title={title} about={about} bindings={{ back: cancel }} labels={{ back: 'cancel' }}>
      <UnderPicture illustration={illustrationOf(picture)} lines={lines} />
    </Screen>
  );
}

/** An indented line goes on further in, and a row of a table under its second column. */
function hangOf(text: string): number {
  return /^ +(\S+ {2,})/.exec(text)?.[1]?.length ?? (text.startsWith(' ') ? 2 : 0);
}

/** A page of text over the screen: help, the party, all messages, the loser pile. */
export function PageScreen({ page }: { readonly page: ShownPage }): ReactElement {
  const size = inside(useBody());
  const lines = useMemo(
    () => page.messages.flatMap((message) => wrap(message, size.width, hangOf(message.text))),
    [page, size.width],
  );
  const scroll = useScroll(scrollable(lines), size, !page.startAtEnd);
  const close = (): void => actions.showPage(undefined);
  return (
    <Screen
      title={page.title}
      about=""
      bindings={{ ...scroll.bindings, select: close, back: close, help: false }}
      labels={{ select: 'close', follow: 'last line' }}
    >
      <UnderPicture
        illustration={page.illustration ?? illustrationOf(page.picture)}
        lines={scroll.lines}
        note={scroll.note}
      />
    </Screen>
  );
}

interface UnderPictureProps {
  readonly illustration: Illustration;
  readonly lines: readonly Line[];
  readonly note?: string;
}

/** A pane of lines, under as much of a picture as they leave room for. */
function UnderPicture({ illustration, ...pane }: UnderPictureProps): ReactElement {
  const body = useBody();
  const picture = useIllustration(illustration, { ...body, height: body.height - pane.lines.length - 2 });
  return (
    <>
      <Lines lines={picture} width={body.width} />
      <Pane title="" width={body.width} height={body.height - picture.length} {...pane} />
    </>
  );
}
