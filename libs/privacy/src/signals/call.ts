import type { CommandRef, ToolCategory } from '@burnwhy/contract';
import type { NormalizedOf } from '@burnwhy/normalize/schemas';
import type { SharerOptions } from '../options';
import type { Places } from '../safe/places';
import { type LocatedFile, type Step, stepsOf } from '../shell/steps';
import type { CallTraits } from '../source/state';

interface SignalledFile extends LocatedFile {
  /** It is certainly a file's name, and not a piece of the text around one. */
  isName: boolean;
}

/** Without quotes, variables, hosts or anything else that suggests a fragment of code. */
const PLAIN_PATH = /^(?:\\\\\?\\)?(?:[a-z]:)?(?!\s|@[\\/])[^"'`$;:=<>|{}*?]+$/i;

interface CallSignals {
  category: ToolCategory;
  commands: CommandRef[];
  files: SignalledFile[];
  traits: CallTraits;
}

export function callSignals(
  { call, cwd, files }: NormalizedOf<'tool-call'>,
  places: Places,
  fileExists: SharerOptions['fileExists'],
): CallSignals {
  const base = places.resolve(cwd, null);
  const directory = call.directory === null ? base : places.resolve(call.directory, base);
  const steps = call.commands.flatMap((line) => stepsOf(line, directory, places));
  const exists = (file: LocatedFile): boolean => {
    const resolved = places.resolve(file.path, file.directory);
    return resolved !== null && fileExists(resolved);
  };
  // A tool's own field names a file even if that is gone. A word of a command line is only a guess.
  const named = files
    .map(({ path, access }) => ({ path, access, directory }))
    .map((file) => ({ isName: PLAIN_PATH.test(file.path) || exists(file), ...file }));
  const guessed = steps
    .flatMap((step) => step.files)
    .map((file) => ({ isName: exists(file), ...file }));
  return {
    category: call.category === 'shell' ? shellCategory(steps) : call.category,
    commands: steps.flatMap(({ command }) => command ?? []),
    files: distinct([...named, ...guessed], places),
    traits: { checks: steps.some((step) => step.runsChecks), matches: endsInMatch(steps) },
  };
}

export function withoutSignals({ call: { category } }: NormalizedOf<'tool-call'>): CallSignals {
  return { category, commands: [], files: [], traits: { checks: false, matches: false } };
}

function shellCategory(steps: Step[]): ToolCategory {
  const effects = new Set(steps.flatMap(({ effect }) => effect ?? []));
  if (effects.size === 0 || effects.has('other')) return 'shell';
  if (effects.has('wait')) return effects.size === 1 ? 'poll' : 'shell';
  return effects.has('read') && !effects.has('search') ? 'read' : 'search';
}

/** Whether exit status 1 would come from a search. In `make && grep`, it may come from `make`. */
function endsInMatch(steps: Step[]): boolean {
  const chainStart = steps.findLastIndex(({ after }) => after !== '&&' && after !== '|');
  const chain = steps.slice(Math.max(chainStart, 0));
  // Only the end of a pipeline gives its status.
  const deciding = chain.filter((_, index) => chain[index + 1]?.after !== '|');
  return (
    deciding.some((step) => step.answersWithStatus) &&
    deciding.every((step) => step.answersWithStatus || step.effect !== 'other')
  );
}

function distinct(files: SignalledFile[], places: Places): SignalledFile[] {
  const identify = ({ path, directory, access }: LocatedFile): string =>
    `${access} ${places.resolve(path, directory) ?? path}`;
  return [...new Map(files.map((file) => [identify(file), file])).values()];
}
