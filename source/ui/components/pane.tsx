import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../dungeon/level';
import { cut, type Line, lineWidth, span, type Style } from '../draw/line';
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

export function inside({ width, height }: Size, padding: number = 1): Size {
  return { width: width - 2 - 2 * padding, height: height - 2 };
}

export function Pane({
  title,
  tone = 'strong',
  note,
  lines,
  padding = 1,
  width,
  height,
  children,
}: Props): ReactElement {
  const inner = inside({ width, height }, padding);
  const remark: Line = note ? [span(` ${note} `, 'quiet')] : [];
  const heading: Line = title ? [span(` ${cut(title, width - 8 - lineWidth(remark))} `, tone)] : [];
  const rule = span('─'.repeat(Math.max(0, width - 4 - lineWidth(heading) - lineWidth(remark))), 'quiet');
  return (
    <Box width={width} height={height} flexShrink={0} flexDirection="column">
      <Lines
        lines={[[span('╭─', 'quiet'), ...heading, rule, ...remark, span('─╮', 'quiet')]]}
        width={width}
      />
      <Box
        height={height - 1}
        borderStyle="round"
        borderTop={false}
        borderDimColor
        paddingX={padding}
        flexDirection="column"
      >
        {lines && <Lines lines={lines} width={inner.width} height={Math.min(lines.length, inner.height)} />}
        {children}
      </Box>
    </Box>
  );
}
