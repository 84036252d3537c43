import { t } from '@burnwhy/messages';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { extract } from 'tar/extract';
import { CommandError, messageOf } from '../errors';
import { commandIn } from '../machine/own-package';
import { runProgram } from '../machine/programs';

/**
 * Puts a tarball's package in the place of an installed one, once it has been seen to start. It
 * has no dependencies, so this needs no package manager, and the links to its command stay good.
 */
export function replacePackage(root: string, tarball: Buffer): void {
  const staging = stagingBeside(root);
  const [fresh, former] = [join(staging, 'package'), join(staging, 'former')];
  try {
    unpack(tarball, staging);
    const { ok, fault } = runProgram(process.execPath, [commandIn(fresh), '--version']);
    if (!ok) {
      throw new CommandError(
        t("The server's shipper does not start on Node {node}, so nothing was changed: {fault}.", {
          node: process.versions.node,
          fault,
        }),
      );
    }
    renameSync(root, former);
    try {
      renameSync(fresh, root);
    } catch (error) {
      renameSync(former, root);
      throw error;
    }
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** On the same file system, so that the change is two renames. */
function stagingBeside(root: string): string {
  try {
    return mkdtempSync(join(dirname(root), '.update-'));
  } catch (error) {
    throw new CommandError(
      t(
        'Cannot replace {root} ({reason}). Install it again as the account that owns it, with the line that the dashboard shows.',
        { root, reason: messageOf(error) },
      ),
    );
  }
}

function unpack(tarball: Buffer, folder: string): void {
  const file = join(folder, 'shipper.tgz');
  writeFileSync(file, tarball);
  try {
    extract({ file, cwd: folder, sync: true, strict: true, preserveOwner: false });
  } catch (error) {
    throw new CommandError(
      t("The server's shipper cannot be unpacked, so nothing was changed: {reason}.", {
        reason: messageOf(error),
      }),
    );
  }
}
