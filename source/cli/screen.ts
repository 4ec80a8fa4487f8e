import type { Launch } from '../ui/launch';

/** Loads Ink and React, which no other mode needs. */
export async function openScreen(launch: Launch): Promise<void> {
  // Ink and its colour library read these once, as they load.
  process.env.CI = process.env.CONTINUOUS_INTEGRATION = 'false';
  process.env.FORCE_COLOR = process.env.NO_COLOR ? '0' : '1';
  if (!process.env.NO_COLOR) delete process.env.NO_COLOR;
  delete process.env.DEV;
  const { runApp } = await import('../ui/run');
  await runApp(launch);
}
