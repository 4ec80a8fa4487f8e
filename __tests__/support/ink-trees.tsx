// Draws the named tree with whichever Ink it was bundled with, and prints the frame.
import { EventEmitter } from 'node:events';
import { Box, render, Static, Text, Transform } from 'ink';
import SelectInput from 'ink-select-input';
import { span } from '../../source/ui/graphics/line';
import { Lines } from '../../source/ui/kit/lines';
import { Pane } from '../../source/ui/kit/pane';
import { textOf } from '../../source/ui/terminal/cells';
import { frames, listInput } from '../../source/ui/terminal/ink-streams';

const pixels = [0x102030, 0xff8000, 0x00ff00].map((fore) => ({ text: '▀▀', fore, back: fore ^ 0xffffff }));

const TREES = {
  styles: (
    <Text>
      <Text bold color="red">
        one <Text underline>two</Text>
      </Text>{' '}
      <Text dimColor italic>
        {'three\nfour'}
      </Text>
      <Text inverse> </Text>
      <Text color="#123456" backgroundColor="ansi256(208)">
        a b
      </Text>
    </Text>
  ),
  layout: (
    <Box
      width={30}
      height={7}
      justifyContent="space-between"
      alignItems="center"
      borderStyle="double"
      borderColor="cyan"
    >
      <Text>山田 👩‍👩‍👧 é</Text>
      <Box display="none">
        <Text>hidden</Text>
      </Box>
      <Box padding={1} backgroundColor="blue">
        <Text>in</Text>
      </Box>
    </Box>
  ),
  panes: (
    <Box>
      <Pane
        title="山田"
        note="1 of 2"
        width={22}
        height={5}
        lines={[[span('cut '.repeat(9), 'good')], [], ['b'], ['lost']]}
      />
      <Pane title="" width={10} height={4} lines={[pixels, [{ text: '  ', back: 0x404040 }]]} />
    </Box>
  ),
  overlaid: (
    <Box>
      <Lines lines={[pixels, pixels, ['山田山']]} width={6} />
      <Box position="absolute" marginLeft={2} marginTop={1}>
        <Lines lines={[[span('-7', 'alarm')], ['ab']]} width={2} />
      </Box>
    </Box>
  ),
  squeezed: (
    <Box height={3}>
      <Text>beside</Text>
      <Pane title="" width={-9} height={3} lines={[['lost']]} />
    </Box>
  ),
  transformed: (
    <Transform transform={(line, index) => `${index}${line.slice(1)}`}>
      <Text>{'ab\ncd'}</Text>
    </Transform>
  ),
  list: (
    <SelectInput
      items={[
        { label: 'One', value: 1 },
        { label: 'Two', value: 2 },
      ]}
      initialIndex={1}
    />
  ),
  wrapping: (
    <Box width={5}>
      <Text>far too long</Text>
    </Box>
  ),
  clipping: (
    <Box overflow="hidden">
      <Text>a</Text>
    </Box>
  ),
  static: <Static items={['a']}>{(item) => <Text key={item}>{item}</Text>}</Static>,
  escape: <Text>{'\x1b[2Ja'}</Text>,
};

let frame: string | undefined;
frames.on('frame', (rows) => (frame ??= rows.map(textOf).join('\n')));
const write = (text: string) => void (frame ??= text);
const stdout = Object.assign(new EventEmitter(), { columns: 40, write }) as unknown as NodeJS.WriteStream;
const app = render(TREES[process.argv[2] as keyof typeof TREES], {
  stdout,
  stdin: listInput.stream,
  debug: true,
  patchConsole: false,
});
setTimeout(app.unmount);
await app.waitUntilExit();
console.log(frame);
