import { join } from 'node:path';
import { z } from 'zod';
import type { Folders } from '../machine/folders';

export const settingsSchema = z.object({
  format: z.literal(1),
  /** The Node and the package that the service was installed with. */
  node: z.string(),
  root: z.string(),
  variables: z.record(z.string(), z.string()),
});
export type ServiceSettings = z.infer<typeof settingsSchema>;

export const logEntrySchema = z.object({ at: z.string(), message: z.string() });
export type LogEntry = z.infer<typeof logEntrySchema>;

export interface ServiceFiles {
  /** Holds all but the log. Not the state folder, which may be deleted at any time. */
  folder: string;
  /** Only its owner can read it, since a proxy's address may hold a password. */
  settings: string;
  startScript: string;
  log: string;
}

export function serviceFiles({ config, state }: Folders): ServiceFiles {
  const folder = join(config, 'service');
  return {
    folder,
    settings: join(folder, 'settings.json'),
    startScript: join(folder, 'burnwhy-shipper'),
    log: join(state, 'service.jsonl'),
  };
}
