/**
 * The `packages` of an npm lockfile, by path.
 * @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages
 */

/**
 * Whether something that the lockfile asks for is missing or has another version. An optional
 * package may be missing, since most are for other platforms.
 * @param {Packages} wanted
 * @param {Packages} installed
 * @returns {boolean}
 */
export function isStale(wanted, installed) {
  return Object.entries(wanted).some(([path, entry]) => {
    if (!path.includes('node_modules/')) return false;
    const present = installed[path];
    return present ? present.version !== entry?.version : !entry?.optional;
  });
}
