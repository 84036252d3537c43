import type { Checkout } from '@burnwhy/privacy';
import { posix, win32 } from 'node:path';
import type { FurtherHome } from './further-homes';

type Finder = (directory: string) => Checkout | null;

/**
 * Finds checkouts for the transcripts of a further home. Across WSL they name directories as the
 * other system does, and without a repository its sharing level would not apply to them.
 */
export function checkoutFinder(home: FurtherHome | undefined, around: Finder): Finder {
  if (!home) return around;
  return (directory) => {
    const local = localPathOf(directory, home);
    const checkout = around(local);
    if (!checkout) return null;
    // A home under git holds dotfiles. It must not claim every folder below it.
    if (isWithin(home.path, local) && isWithin(checkout.root, home.path)) return null;
    if (local === directory) return checkout;

    const levelsUp = namesIn(local).length - namesIn(checkout.root).length;
    const foreign = directory.startsWith('/') ? posix : win32;
    return { ...checkout, root: foreign.resolve(directory, '../'.repeat(levelsUp)) };
  };
}

function localPathOf(directory: string, home: FurtherHome): string {
  // Windows' home as WSL mounts it: /mnt/c/Users/ada.
  const mounts = /^(.*)\/[a-z]\/Users\/[^/]+$/i.exec(home.path)?.[1];
  if (mounts !== undefined) {
    const [, drive, below = ''] = /^([a-z]):(.*)$/i.exec(directory) ?? [];
    const [, inWsl] = /^\\\\wsl(?:\.localhost|\$)\\[^\\]+(.*)$/i.exec(directory) ?? [];
    const local = drive ? `${mounts}/${drive.toLowerCase()}${below}` : inWsl;
    return local?.replaceAll('\\', '/') ?? directory;
  }
  // WSL's home as Windows shares it: \\wsl.localhost\Ubuntu\home\ada.
  const share = /^\\\\wsl(?:\.localhost|\$)\\[^\\]+/i.exec(home.path)?.[0];
  if (share === undefined || !directory.startsWith('/')) return directory;
  const [, drive, below = ''] = /^\/mnt\/([a-z])(\/.*)?$/.exec(directory) ?? [];
  return win32.join(drive ? `${drive.toUpperCase()}:\\` : share, drive ? below : directory);
}

function namesIn(path: string): string[] {
  return path.split(/[\\/]/).filter(Boolean);
}

function isWithin(folder: string, path: string): boolean {
  const names = namesIn(path.toLowerCase());
  return namesIn(folder.toLowerCase()).every((name, index) => name === names[index]);
}
