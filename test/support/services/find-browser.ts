import { existsSync } from 'node:fs';
import { programsOnPath } from '../../../apps/api/src/embedded-postgres/binaries/on-machine';

// The shell comes first: it opens a window at a fraction of a whole browser's cost.
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const BROWSERS_OFF_PATH = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

export function findBrowser(): string | null {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
  }
  const candidates = [CHROME_PATH, ...BROWSERS.flatMap(programsOnPath), ...BROWSERS_OFF_PATH];
  return candidates.find((path) => path && existsSync(path)) ?? null;
}
