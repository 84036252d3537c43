import { chromium, type Browser } from 'playwright-core';
import { cleanEnv } from './environment';
import { describeWith } from './optional';
import { runContext } from './run-context';
import { scratchDir } from './scratch';

const { browserPath } = runContext();

export const describeWithBrowser = describeWith(
  'Chromium or Chrome, on the PATH or in CHROME_PATH',
  browserPath !== null,
);

export function launchBrowser(): Promise<Browser> {
  if (!browserPath) throw new Error('Call launchBrowser inside describeWithBrowser.');
  return chromium.launch({
    executablePath: browserPath,
    args: ['--disable-gpu', '--disable-quic'],
    env: cleanEnv(scratchDir()),
  });
}
