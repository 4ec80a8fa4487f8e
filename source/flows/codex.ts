import type { Content } from '../campaign/model/content';
import { type Chapter, codexOf } from '../text/campaign/codex';
import { capitalised } from '../text/words';
import { type Menu, menu, type MenuItem, page, type View, view } from './step';

export function codexView(name: string, content: Content): View {
  const title = `${name} · Codex`;
  return view({ title, screen: { name: 'codex', title, content }, plain: () => codexMenu(content) });
}

function codexMenu(content: Content): Menu {
  const chapterItem = ({ subject, articles }: Chapter): MenuItem => ({
    label: capitalised(subject),
    open: () =>
      menu({
        title: capitalised(subject),
        text: `${articles.length} ${subject}.`,
        items: () =>
          articles.map(({ name, note, facts, words }) => ({
            label: name,
            open: () => page(name, [`${name}${note && `: ${note}`}.`, ...facts, ...words]),
          })),
      }),
  });
  return menu({ title: 'Codex', text: 'Codex.', items: () => codexOf(content).map(chapterItem) });
}
