import type { NormalizedOf, NormalizedRecord } from '@burnwhy/normalize/schemas';
import type { Places } from '../safe/places';

const MAX_PATHS = 500;
const WORD = /[^\s"'`;|&<>(){}[\],=]{1,1000}/g;
const QUOTED_PATH = /(?<=["'])(?:[~.]{0,2}|[a-z]:)[\\/][^"'\n]{1,1000}(?=["'])/gi;
const HOME_VARIABLE = /\$HOME\b|\$\{HOME\}/g;
/** Only a path that says where it starts may hold spaces, or any sentence with a slash would be one. */
const ANCHORED = String.raw`(?:[a-z]:|~|\.{1,2})?[\\/](?![/*\s])[^:\t\n"<>|]{1,400}`;
const BARE = String.raw`[\p{L}\p{N}_.@][\p{L}\p{N}_.@+\\/-]{0,400}`;
/** The folder of a path at the start of a line, as searches and listings print it. */
const LEADING_FOLDER = new RegExp(String.raw`^(?:==> )?((?:${ANCHORED}|${BARE})[\\/])`, 'gimu');

/** The words of a command line or of a tool's arguments, any of which may name a file. */
export function wordsIn(text: string): string[] {
  const plain = text.replace(HOME_VARIABLE, '~');
  return [...new Set([...(plain.match(QUOTED_PATH) ?? []), ...(plain.match(WORD) ?? [])])];
}

const isPathLike = (word: string): boolean => /[\\/]|^\.\.$/.test(word);

/** The checkouts that a record names a place in. Null is one without a remote. */
export function reposReachedBy(record: NormalizedRecord, places: Places): (string | null)[] {
  const base = places.resolve(record.cwd, null);
  const paths =
    record.kind === 'tool-call'
      ? pathsOfCall(record, base, places)
      : resolved(pathsInText(record), base, places).filter((path) => !places.isInstalled(path));
  const repos = paths.map((path) => places.repoAt(path));
  return [...new Set(repos)].filter((repo) => repo !== undefined);
}

function resolved(paths: readonly string[], directory: string | null, places: Places): string[] {
  return [...new Set(paths)]
    .slice(0, MAX_PATHS)
    .flatMap((path) => places.resolve(path, directory) ?? []);
}

function pathsOfCall(
  { call, files }: NormalizedOf<'tool-call'>,
  base: string | null,
  places: Places,
): string[] {
  const directory = call.directory === null ? base : places.resolve(call.directory, base);
  // What is written into a file only mentions the paths that it holds.
  const named = call.category === 'edit' && files.length > 0 ? [] : [call.input, ...call.commands];
  const words = wordsIn(named.join('\n'));
  const paths = [
    '.',
    ...files.map(({ path }) => path),
    ...words.filter(isPathLike),
    // In `cd .. && ls diary`, only the two words together name the place.
    ...words.filter((word) => /^(?:\.\.|~)\/?$/.test(word)).flatMap(below(words)),
  ];
  return resolved(paths, directory, places);
}

function below(words: readonly string[]): (folder: string) => string[] {
  return (folder) => words.map((word) => `${folder}/${word}`);
}

/** A search from a folder above names no checkout in its call, and `@path` needs no call at all. */
function pathsInText(record: NormalizedRecord): string[] {
  const text = record.text ?? '';
  if (record.kind === 'tool-result') {
    return Array.from(text.matchAll(LEADING_FOLDER), ([, folder = '']) => folder);
  }
  const isAsking = record.kind === 'prompt' && ['human', 'agent'].includes(record.prompt.origin);
  const words = isAsking ? wordsIn(text).filter(isPathLike) : [];
  return words.map((word) => word.replace(/^@/, ''));
}
