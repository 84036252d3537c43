import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';

/**
 * @typedef {{ note?: string }} Setting
 *
 * @typedef {object} Dialect The part of a descriptor that people read.
 * @property {string[]} blindSpots
 * @property {{ installation?: { adds: string } }} [hook]
 * @property {{ longCache?: Setting, compaction?: Setting, model?: Setting,
 *   resultCaps: Record<string, Setting>}} remedies
 *
 * @typedef {object} Descriptors
 * @property {Dialect[]} DIALECTS
 * @property {string} BLIND_SPOT_ADVICE
 * @property {(dialect: Dialect) => { lack: string, advice: string }[]} limitsOf
 */

/** Some of their sentences are put together as they load, so reading the source would not do. */
function loadDescriptors() {
  const { outputFiles } = buildSync({
    entryPoints: [join(import.meta.dirname, '../../libs/normalize/src/dialects.ts')],
    bundle: true,
    write: false,
    globalName: 'descriptors',
  });
  /** @type {unknown} */
  const descriptors = runInNewContext(`${outputFiles[0]?.text}; descriptors`);
  return /** @type {Descriptors} */ (descriptors);
}

/** All that is shown through `tDescriptor`. */
export function descriptorProse() {
  const { DIALECTS, BLIND_SPOT_ADVICE, limitsOf } = loadDescriptors();
  const prose = DIALECTS.flatMap((dialect) => {
    const { resultCaps, longCache, compaction, model } = dialect.remedies;
    return [
      ...dialect.blindSpots,
      ...limitsOf(dialect).flatMap(({ lack, advice }) => [lack, advice]),
      dialect.hook?.installation?.adds,
      ...[longCache, compaction, model, ...Object.values(resultCaps)].map((one) => one?.note),
    ];
  });
  return [BLIND_SPOT_ADVICE, ...prose.filter((text) => text !== undefined)];
}
