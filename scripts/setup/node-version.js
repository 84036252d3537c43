/**
 * The server's dependencies `require()` ES modules, which Node allows from 20.19 and 22.12.
 * @param {string} version
 * @returns {string | null}
 */
export function nodeVersionProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const supported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  return supported ? null : `Burnwhy needs Node 20.19+, 22.12+ or 24+. This is Node ${version}.`;
}
