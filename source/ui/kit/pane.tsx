import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { times } from '../../core/lists';
import { remembered } from '../../core/remembered';
import type { Size } from '../../dungeon/level';
import { cut, type Line, lineWidth, span, type Style } from '../graphics/line';
import { Lines } from './lines';

interface Props extends Size {
  readonly title: string;
  readonly tone?: Style;
  /** Shown at the right end of the top border. */
  readonly note?: string;
  readonly lines?: readonly Line[];
  readonly padding?: number;
  readonly children?: ReactNode;
}

const REMEMBERED_WIDTHS = 20;

const edgesOf = remembered((width: number): { sides: Line; bottom: Line } => {
  const across = Math.max(0, width - 2);
  return {
    sides: [span(`│${' '.repeat(across)}│`, 'quiet')],
    bottom: [span(`╰${'─'.repeat(across)}╯`, 'quiet')],
  };
}, REMEMBERED_WIDTHS);

export function inside({ width, height }: Size, padding: number = 1): Size {
  return { width: width - 2 - 2 * padding, height: height - 2 };
}

/** All of the border. It is drawn first, and the content over it. */
const Border = memo(function Border({
  title,
  tone = 'strong',
  note,
  width,
  height,
}: Omit<Props, 'lines' | 'children' | 'padding'>): ReactElement {
  const remark: Line = note ? [span(` ${note} `, 'quiet')] : [];
  const heading: Line = title ? [span(` ${cut(title, width - 6 - lineWidth(remark))} `, tone)] : [];
  const rule = span('─'.repeat(Math.max(0, width - 4 - lineWidth(heading) - lineWidth(remark))), 'quiet');
  const top = [span('╭─', 'quiet'), ...heading, rule, ...remark, span('─╮', 'quiet')];
  const { sides, bottom } = edgesOf(width);
  return <Lines lines={[top, ...times(height - 2, () => sides), bottom]} width={width} />;
});

export function Pane({ lines, padding = 1, children, ...border }: Props): ReactElement {
  const inner = inside(border, padding);
  return (
    <Box width={border.width} height={border.height} flexShrink={0}>
      <Border {...border} />
      <Box position="absolute" marginTop={1} marginLeft={1 + padding} {...inner} flexDirection="column">
        {lines && <Lines lines={lines} width={inner.width} height={Math.min(lines.length, inner.height)} />}
        {children}
      </Box>
    </Box>
  );
}
