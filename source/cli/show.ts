import type { Species } from '../arena/species';
import { playStep, type Steps } from '../flows/step';
import { warn } from '../host/index';
import type { Run } from '../storage/run';
import { drive, jsonVoice } from './driver';
import { modeOf, type ModeOptions, terminalWriter } from './output';

interface ShowOptions extends ModeOptions {
  readonly save: boolean;
  /** The files of `--creatures`, and the species that they gave, which the menus then offer. */
  readonly creatures?: readonly string[];
  readonly species?: readonly Species[];
}

/** A command's first steps. They are made once the session is set up, since they depend on it. */
type FirstSteps = () => Steps | Promise<Steps>;

const earlyWarnings: string[] = [];

/** Tells a warning now, and again on the full screen, which hides standard error. */
export function warnEarly(warning: string): void {
  warn(warning);
  earlyWarnings.push(warning);
}

/** Opens a command's first steps, or else the main menu, on the screen or in plain lines. */
export async function show(options: ShowOptions, first?: FirstSteps): Promise<void> {
  const { creatures: files, species } = options;
  const { session, loadSettings } = await import('../flows/session');
  const mode =
    modeOf(options) === 'screen' ? 'screen' : options.plain || process.stdin.isTTY ? 'plain' : 'script';
  Object.assign(session, {
    mode,
    isPiped: !process.stdin.isTTY,
    save: options.save,
    writeToTerminal: terminalWriter(),
    givenCreatures: files && species && { files, species },
  });
  if (mode === 'plain' && !session.isPiped) loadSettings();
  if (mode !== 'screen') return (await import('./plain/steps')).showPlainly(await first?.());
  const warned =
    (steps: FirstSteps): FirstSteps =>
    () => {
      for (const warning of earlyWarnings) session.warn(warning);
      return steps();
    };
  await openScreen(first && warned(first));
}

/** Plays the game that a command opened. In lines, the program ends with it. */
export async function playRun(run: Run, options: ShowOptions, isUnattended = options.results): Promise<void> {
  if (options.json) return void (await drive(run, jsonVoice(run)));

  await show(options, () => ({ ...playStep(run, () => 'quit'), resultsOnly: options.results, isUnattended }));
}

/** Loads Ink and React, which no other mode needs. */
async function openScreen(first: FirstSteps | undefined): Promise<void> {
  const env = { ...process.env };
  // Ink and its colour library read these once, as they load. The painter brings colours down to what the terminal has.
  process.env.CI = process.env.CONTINUOUS_INTEGRATION = 'false';
  process.env.FORCE_COLOR = '3';
  delete process.env.NO_COLOR;
  delete process.env.DEV;
  // Ink's layout engine would load a whole HTTP client, only to fetch its own code from a data URL.
  Reflect.deleteProperty(globalThis, 'fetch');
  const [{ runApp }, { ProcessTerminal }] = await Promise.all([
    import('../ui/app'),
    import('../host/node/terminal'),
  ]);
  setImmediate(() => void keepHeapSmall());
  await runApp(first, new ProcessTerminal(env));
}

/** Frames make much short-lived garbage, for which V8 would go on setting aside memory. Set sooner, this slows the launch. */
async function keepHeapSmall(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=10');
}
