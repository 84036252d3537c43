/** Only a path that says where it starts may hold spaces, or any sentence with a slash would be one. */
const ANCHORED = String.raw`(?:[a-z]:|~|\.{1,2})?[\\/](?![/*\s])[^:\t\n"<>|]{1,400}`;
const BARE = String.raw`[\p{L}\p{N}_.@][\p{L}\p{N}_.@+\\/-]{0,400}`;
const COLOURS = String.raw`(?:\x1B\[[\d;]{0,20}[mK]){0,4}`;
const INDENT = String.raw`[ \t]{0,40}(?:- )?`;

const LEADING_FOLDER = new RegExp(
  String.raw`^${COLOURS}(?:==> )?(?:${INDENT}(${ANCHORED}[\\/])|(${BARE}[\\/]))`,
  'gimu',
);

/** The folders of the paths that start a line, as searches and listings print them. */
export function printedFolders(output: string): string[] {
  return Array.from(
    output.matchAll(LEADING_FOLDER),
    ([, anchored, bare]) => anchored ?? bare ?? '',
  );
}
