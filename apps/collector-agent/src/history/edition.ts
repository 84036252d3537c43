import { join } from 'node:path';
import { packageAt } from '../machine/own-package';
import { VERSION } from '../version';

// From the bundle's folder, since a thread or a counting process is not started as the command.
const { build } = packageAt(join(import.meta.dirname, '../..'));

/** What another build has cached may have been counted otherwise, even under the same version. */
export const EDITION = `${VERSION}+${build}`;
