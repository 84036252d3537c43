import { MAX_LIST_LENGTH, MAX_PATH_LENGTH } from '@burnwhy/contract';
import { wordSet } from '../word-set';

const MAX_SCANNED_CHARS = 20_000;
/** An opening bracket stays with its word, which makes `res.json()` a call and not a file. */
const WORD = /[^\s"'`<>(){}|,;*=“”‘’，。、：（）「」]+\(?/g;
const PATH = /^(?:[a-z]:)?[\p{L}\p{N}_.~@+[\]\\/-]+$/iu;
const ANCHORED = /^(?:\.{1,2}|~|[a-z]:)[\\/].|^\/[^/]+\/./i;
const WEB_ADDRESS = /^(?:www\.|[\w.-]+\.(?:com|org|net|io|dev|ai|app|co)\/)/i;

/** What tells `config.json` from `config.debug`. Endings that are common properties are left out. */
const EXTENSIONS = wordSet(`
  astro bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart erl ex exs go gradle graphql
  h hpp hs htm html ini ipynb java jpeg jpg js json jsonc jsonl jsx kt kts less lock lua md mdx mjs
  mts pdf php pl png prisma proto ps1 py pyi rb rs rst sass scala scss sh sql svelte svg swift tex
  tf toml ts tsv tsx txt vue xml yaml yml zig zsh
`);
const PLAIN_NAMES = wordSet(`
  Dockerfile Gemfile Makefile Procfile Rakefile .env .gitignore .npmrc .editorconfig
`);
const PRODUCTS = wordSet('node.js next.js nuxt.js vue.js react.js express.js three.js d3.js');

/** The words of a prompt that name files or folders, as they are written. */
export function mentionedPaths(prompt: string): string[] {
  const paths = new Set<string>();
  for (const [word] of prompt.slice(0, MAX_SCANNED_CHARS).matchAll(WORD)) {
    if (word.length > MAX_PATH_LENGTH) continue;
    const path = word
      .replace(/^\[?@?/, '')
      .replace(/(?<![./])[.:!?\]]{1,4}$/, '')
      .replace(/(?::\d+){1,2}(?:-\d+)?$|#L\d+(?:-L?\d+)?$/, '');
    if (isPath(path)) paths.add(path);
    if (paths.size === MAX_LIST_LENGTH) break;
  }
  return [...paths];
}

function isPath(word: string): boolean {
  if (!PATH.test(word) || WEB_ADDRESS.test(word) || word.startsWith('//')) return false;
  if (ANCHORED.test(word)) return true;
  const name = word.split(/[\\/]/).at(-1) ?? '';
  // A slash alone proves nothing: "and/or", "24/7". A folder shows itself by ending in one.
  if (name === '') return /\p{L}/u.test(word);
  const dot = name.lastIndexOf('.');
  const hasExtension = dot > 0 && EXTENSIONS.has(name.slice(dot + 1).toLowerCase());
  return PLAIN_NAMES.has(name) || (hasExtension && !PRODUCTS.has(word.toLowerCase()));
}
