import { compileCustomRules, type CompiledRule } from '@burnwhy/detectors/custom-patterns';
import { InstructionReader } from '@burnwhy/normalize';
import type { Device, Omission, Sharing, Witness } from '@burnwhy/privacy';
import { Checkouts } from '../machine/checkouts';
import type { Folders } from '../machine/folders';
import { readFurtherHomes, type FurtherHome } from '../machine/further-homes';
import { thisMachine } from '../machine/stores';
import type { ReadingTerms } from './progress';

interface ReadingOptions {
  device: Device;
  /** Only what a spend report needs. */
  usageOnly?: boolean;
  /** With `usageOnly`: lines that cannot bear on usage may go unparsed, and uncounted. */
  skims?: boolean;
  /** Give the same to `isUpToDate`: a source that was read with others is read again. */
  terms: ReadingTerms;
  /** Absent for local reports, which see everything. */
  sharing?: Sharing;
  omits?: Omission;
  witness?: Witness;
}

/** What one pass over the sources shares. It keeps what it finds on disk, so it is short-lived. */
export interface ReadingContext extends ReadingOptions {
  checkouts: Checkouts;
  furtherHomes: FurtherHome[];
  instructions: InstructionReader;
  compiledRules: CompiledRule[];
}

export function readingContext(folders: Folders, options: ReadingOptions): ReadingContext {
  return {
    ...options,
    checkouts: new Checkouts(folders, options.device.home),
    furtherHomes: readFurtherHomes(folders).homes,
    instructions: new InstructionReader(thisMachine()),
    compiledRules: compileCustomRules(options.terms.customRules),
  };
}
