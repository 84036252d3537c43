import type { CommandRef, ToolCategory } from '@burnwhy/contract';
import type { NormalizedOf, TouchedFile } from '@burnwhy/normalize/schemas';
import type { Places } from '../safe/places';
import type { CallTraits } from '../source/state';

interface CallSignals {
  category: ToolCategory;
  commands: CommandRef[];
  files: (TouchedFile & { directory: string | null })[];
  traits: CallTraits;
}

export function callSignals(
  { call, cwd, files }: NormalizedOf<'tool-call'>,
  places: Places,
): CallSignals {
  const base = places.resolve(cwd, null);
  const directory = call.directory === null ? base : places.resolve(call.directory, base);
  return {
    category: call.category,
    commands: [],
    files: files.map(({ path, access }) => ({ path, access, directory })),
    traits: { checks: false, matches: false },
  };
}
