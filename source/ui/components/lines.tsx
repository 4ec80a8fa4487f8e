import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Line, render } from '../draw/line';

interface Props {
  readonly lines: readonly Line[];
  readonly width: number;
  /** Without it, as tall as its lines. */
  readonly height?: number;
}

export function Lines({ lines, width, height = lines.length }: Props): ReactElement {
  return (
    <Box width={width} height={height} flexShrink={0}>
      <Text>
        {lines
          .slice(0, height)
          .map((line) => render(line, width))
          .join('\n')}
      </Text>
    </Box>
  );
}
