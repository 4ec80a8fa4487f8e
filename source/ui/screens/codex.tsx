import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Content } from '../../campaign/model/content';
import { at } from '../../core/lists';
import { type Article, codexOf } from '../../text/campaign/codex';
import { capitalised } from '../../text/words';
import { clickable, fit, type Line, paragraphs, span } from '../graphics/line';
import { entrySprite, letterArt, monsterSpriteIn } from '../graphics/sprites';
import { useBody, usePictures } from '../kit/display';
import { Lines } from '../kit/lines';
import { type List, LIST_INDENT, useList } from '../kit/list';
import { inside, Pane } from '../kit/pane';
import { Stage } from '../kit/pictures';
import { Screen } from './screen';

const LIST_WIDTH = 26;
/** The rows of a picture at its smallest. */
const PICTURE_ROWS = 7;
const LARGEST_SCALE = 3;

function keyOf({ isNew, group = '', name }: Article): string {
  return `${isNew ? 0 : 1} ${group} ${name}`;
}

interface Props {
  readonly title: string;
  readonly content: Content;
}

export function CodexScreen({ title, content }: Props): ReactElement {
  const body = useBody();
  const hasPictures = usePictures();
  const [chapters] = useState(() =>
    codexOf(content).map((chapter) => ({
      ...chapter,
      articles: chapter.articles.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1)),
    })),
  );
  const [opened, open] = useState(0);
  const { subject, articles } = at(chapters, opened);
  const index = { width: LIST_WIDTH, height: body.height - 1 };
  const list: List<Article> = useList({
    items: articles,
    resetKey: opened,
    ...inside(index),
    line: ({ name, group = '' }) => [
      fit(name, inside(index).width - LIST_INDENT - group.length),
      span(group, 'quiet'),
    ],
    onSelect: (article) => list.mark(articles.indexOf(article)),
  });
  const { id, picture, name, note, facts, words } = list.marked ?? at(articles, 0);
  const width = body.width - LIST_WIDTH;
  const sketch = !hasPictures && subject === 'monsters' ? [...letterArt(id, 'gold'), []] : [];
  const told = [...sketch, ...paragraphs(facts, width - 4)];
  const scale = Math.min(LARGEST_SCALE, Math.floor(index.height / 2 / PICTURE_ROWS));
  const rows = hasPictures ? Math.min(PICTURE_ROWS * scale + scale - 1, index.height - told.length - 2) : 0;
  const sprite = subject === 'monsters' ? monsterSpriteIn(content, id) : entrySprite(subject, id, picture);
  const tabs: Line = chapters.flatMap((chapter, place) => {
    const label = `${capitalised(chapter.subject)} (${chapter.articles.length})`;
    return clickable([place === opened ? span(` [${label}]`, 'accent') : `  ${label} `], () => open(place));
  });
  return (
    <Screen
      title={title}
      about="Monsters grow from floor to floor, and skills with their hero's power. A name with a plus is the skill once it is mastered."
      bindings={{
        ...list.bindings,
        select: false,
        chapter: () => open((opened + 1) % chapters.length),
        jump: (sign) => list.mark(sign < 0 ? 0 : articles.length - 1),
      }}
    >
      <Lines lines={[tabs]} width={body.width} />
      <Box>
        <Pane title="" note={list.pageNote} {...index}>
          {list.element}
        </Pane>
        <Box flexDirection="column">
          {rows > 0 && (
            <Stage
              place="cellars"
              width={width}
              height={rows}
              scale={scale}
              figures={[{ sprite, x: width >> 1 }]}
            />
          )}
          <Pane
            title={name}
            tone="bright"
            note={note}
            width={width}
            height={index.height - rows}
            lines={[...told, ...paragraphs(words, width - 4, 'quiet')]}
          />
        </Box>
      </Box>
    </Screen>
  );
}
