import type { Machine } from '@burnwhy/normalize';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../errors';
import { runProgram } from '../machine/programs';
import { runOrFail, xmlText, type Launch, type ServiceManager } from './manager';
import { waitUntil } from './wait-until';

const LABEL = 'burnwhy.shipper';
/** launchd kills a program 20 seconds after asking it to stop. */
const UNLOAD_MS = 25_000;

// The script is the program, because macOS names a login item after that.
function propertyListOf({ startScript }: Launch): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key><string>${LABEL}</string>
  <key>ProgramArguments</key><array><string>${xmlText(startScript)}</string></array>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>ThrottleInterval</key><integer>30</integer>
  <key>ProcessType</key><string>Background</string>
  <key>Nice</key><integer>10</integer>
  <key>LowPriorityIO</key><true/>
</dict>
</plist>
`;
}

export function launchd({ home }: Machine): ServiceManager {
  const file = join(home, 'Library/LaunchAgents', `${LABEL}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const target = `${domain}/${LABEL}`;
  const isLoaded = (): boolean => runProgram('launchctl', ['print', target]).ok;

  /** `bootout` returns before the program has ended, and until then `bootstrap` fails. */
  async function unload(): Promise<void> {
    if (!isLoaded()) return;
    const { fault } = runProgram('launchctl', ['bootout', target]);
    if (await waitUntil(() => !isLoaded(), UNLOAD_MS)) return;
    throw new CommandError(`launchd did not stop ${LABEL}: ${fault}.`);
  }

  return {
    id: 'launchd',
    file,
    definitionOf: (launch) => Buffer.from(propertyListOf(launch)),
    async start() {
      await unload();
      runOrFail('launchctl', ['enable', target]);
      runOrFail('launchctl', ['bootstrap', domain, file]);
    },
    async remove() {
      await unload();
      rmSync(file, { force: true });
    },
    isEnabled: isLoaded,
  };
}
