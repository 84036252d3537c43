import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from '../state/json-file';

/** The copy of Burnwhy that is running. */
export interface OwnPackage {
  root: string;
  /** The shipper's own package, not a clone or the package that has the server too. */
  isShipperAlone: boolean;
  /** As in a server's release. Null where no shipper has been packed. */
  build: string | null;
}

const buildSchema = z.object({ build: z.string() });

export function ownPackage(): OwnPackage {
  return packageAt(resolve(realpathSync(process.argv[1] ?? ''), '../..'));
}

export function packageAt(root: string): OwnPackage {
  const alone = readJsonFile(join(root, 'package.json'), buildSchema);
  const release = alone ?? readJsonFile(join(root, 'dist/downloads/shipper.json'), buildSchema);
  return { root, isShipperAlone: alone !== null, build: release?.build ?? null };
}

export function commandIn(root: string): string {
  return join(root, 'bin', 'burnwhy.js');
}
