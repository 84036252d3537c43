import Sequencer from '@jest/test-sequencer';

/** Suites that start whole programs, slowest first. */
const SLOW = [/test.runtime.demo/, /test.runtime/, /test.end-to-end/, /test.dashboard./];

/** @param {{ path: string }} suite */
function rankOf({ path }) {
  const rank = SLOW.findIndex((pattern) => pattern.test(path));
  return rank === -1 ? SLOW.length : rank;
}

/** With no timings on record Jest goes by file size, which leaves one core with a long tail. */
export default class SlowestFirst extends Sequencer {
  /** @param {import('@jest/test-result').Test[]} suites */
  async sort(suites) {
    return (await super.sort(suites)).sort((left, right) => rankOf(left) - rankOf(right));
  }
}
