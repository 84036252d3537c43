import type { NormalizedOf, NormalizedRecord } from '@burnwhy/normalize/schemas';
import { foldersAbove, isOnAnotherHost, pathWithin } from '../safe/paths';
import type { Places } from '../safe/places';
import { printedFolders } from './printed-folders';

const MAX_PATHS = { inCall: 500, inText: 5000 };
const WORD = /[^\s"'`;|&<>(){}[\],=]{1,1000}/g;
const QUOTED_PATH = /(?<=["'])(?:[~.]{0,2}|[a-z]:)[\\/][^"'\n]{1,1000}(?=["'])/gi;
const HOME_VARIABLE = /\$HOME\b|\$\{HOME\}/g;
/** These install themselves as checkouts, and any stack trace may name them. */
const INSTALLED_TOOL =
  /\/(?:homebrew|\.linuxbrew|\.nvm|\.pyenv|\.rbenv|\.asdf|\.oh-my-zsh)(?:\/|$)/i;

/** The words of a command line or of a tool's arguments, any of which may name a file. */
export function wordsIn(text: string): string[] {
  const plain = text.replace(HOME_VARIABLE, '~');
  return [...new Set([...(plain.match(QUOTED_PATH) ?? []), ...(plain.match(WORD) ?? [])])];
}

const isPathLike = (word: string): boolean => /[\\/]|^\.\.$/.test(word);

export interface Reach {
  /** The checkouts that a record names a place in. Null is one without a remote. */
  repos: (string | null)[];
  /** It is a call that names a folder above the working directory. */
  looksAbove: boolean;
}

/** After a call that looked above, a relative path may start in any folder up there. */
export function reachOf(record: NormalizedRecord, places: Places, hasLookedAbove = false): Reach {
  const base = places.resolve(record.cwd, null);
  const reposAt = (paths: string[]): Reach['repos'] =>
    [...new Set(paths.map((path) => places.repoAt(path)))].filter((repo) => repo !== undefined);

  if (record.kind === 'tool-call') {
    const paths = pathsOfCall(record, base, places);
    const isAbove = (path: string): boolean =>
      base !== null && path !== '/' && Boolean(pathWithin(path, base));
    return { repos: reposAt(paths), looksAbove: paths.some(isAbove) };
  }
  const named = [...new Set(pathsInText(record))].slice(0, MAX_PATHS.inText);
  const paths = [base, ...(hasLookedAbove && base !== null ? foldersAbove(base) : [])]
    .flatMap((start) => named.flatMap((path) => places.resolve(path, start) ?? []))
    // Anyone may have written the text, and merely looking at a network path signs in to its host.
    .filter((path) => !INSTALLED_TOOL.test(path) && !isOnAnotherHost(path, base));
  return { repos: reposAt(paths), looksAbove: false };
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
    ...words.filter((word) => isPathLike(word) || word === '~'),
    // In `cd .. && ls diary`, only the two words together name the place.
    ...words.filter((word) => /^(?:\.\.|~)\/?$/.test(word)).flatMap(below(words)),
  ];
  return paths.slice(0, MAX_PATHS.inCall).flatMap((path) => places.resolve(path, directory) ?? []);
}

function below(words: readonly string[]): (folder: string) => string[] {
  return (folder) => words.map((word) => `${folder}/${word}`);
}

/** A search from a folder above names no checkout in its call, and `@path` needs no call at all. */
function pathsInText(record: NormalizedRecord): string[] {
  const text = record.text ?? '';
  const origin = record.kind === 'prompt' ? record.prompt.origin : null;
  // A harness injects the output of the commands that a person runs.
  if (record.kind === 'tool-result' || origin === 'injected') return printedFolders(text);
  const words = origin === 'human' || origin === 'agent' ? wordsIn(text) : [];
  return words.filter(isPathLike).map((word) => word.replace(/^@/, ''));
}
