import { t } from '@burnwhy/messages';
import type { Machine } from '@burnwhy/normalize';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../errors';
import { controlBy, xmlText, type Launch, type ServiceManager } from './manager';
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

export function launchd(machine: Machine): ServiceManager {
  const file = join(machine.home, 'Library/LaunchAgents', `${LABEL}.plist`);
  const domain = `gui/${process.getuid?.()}`;
  const target = `${domain}/${LABEL}`;
  const { succeeds, must } = controlBy(machine, 'launchctl');
  const isLoaded = (): boolean => succeeds('print', target);

  /** `bootout` returns before the program has ended, and until then `bootstrap` fails. */
  async function unload(): Promise<void> {
    if (!isLoaded()) return;
    succeeds('bootout', target);
    if (await waitUntil(() => !isLoaded(), UNLOAD_MS)) return;
    throw new CommandError(
      t('launchd did not stop {label}. Try "launchctl bootout {target}".', {
        label: LABEL,
        target,
      }),
    );
  }

  return {
    id: 'launchd',
    file,
    definitionOf: (launch) => Buffer.from(propertyListOf(launch)),
    async start() {
      await unload();
      must('enable', target);
      must('bootstrap', domain, file);
    },
    async remove() {
      await unload();
      rmSync(file, { force: true });
    },
    isEnabled: isLoaded,
  };
}
