import type { Launch } from '../ui/launch';

/** Loads Ink and React, which no other mode needs. */
export async function openScreen(launch: Launch): Promise<void> {
  const env = { ...process.env };
  // Ink and its colour library read these once, as they load. The painter brings colours down to what the terminal has.
  process.env.CI = process.env.CONTINUOUS_INTEGRATION = 'false';
  process.env.FORCE_COLOR = '3';
  delete process.env.NO_COLOR;
  delete process.env.DEV;
  // Ink's layout engine would load a whole HTTP client, only to fetch its own code from a data URL.
  Reflect.deleteProperty(globalThis, 'fetch');
  const { runApp } = await import('../ui/run');
  setImmediate(() => void keepHeapSmall());
  await runApp(launch, env);
}

/** Frames make much short-lived garbage, for which V8 would go on setting aside memory. Set sooner, this slows the launch. */
async function keepHeapSmall(): Promise<void> {
  (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=10');
}
