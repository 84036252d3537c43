import { wordSet } from '../../word-set';
import { anyCase, exactCase, type Finding, type Rule } from '../rule';

const HOME_PATH = 'home-path';

/** `icon@2x.png` and `getty@tty1.service` are files. */
const FILE_ENDINGS = wordSet(`
  png jpg jpeg gif webp avif svg ico pdf js jsx mjs cjs ts tsx css scss html json yaml yml toml xml
  md txt lock log patch diff tgz tar gz zip rb py sh map snap conf service socket timer target
`);
const NOT_AN_ENDING = `(?!(?:${[...FILE_ENDINGS].join('|')})(?![a-z]))`;

const LOCAL_PART = /[\w.+\u00c0-\u024f-]{1,64}/;
const DOMAIN = anyCase`
  (?!\d{1,4}(?:\.\d|x\.))(?:[a-z\d-]{1,63}\.){1,6}${NOT_AN_ENDING}[a-z]{2,24}(?![a-z\d(])`;

const LOGIN = /[\w\u00c0-\u024f][\w.@\u00c0-\u024f-]{0,63}(?<!\.)/;
/** `src/home/page.tsx` and `example.com/home/news` are not homes. */
const ROOT =
  /(?<![\w.)\]}/*~@-])|(?<=file:\/\/|\/mnt\/[a-z]|\W\/[a-z]|\/var|\/export|\s-[IL]|^-|\n-)/;

export const PERSONAL_RULES: Rule[] = [
  {
    name: 'email',
    keywords: ['@'],
    // Not a URL's password and host, nor the `n` of a `\n`: a deeper layer has that address.
    pattern: anyCase`
      @(?=${DOMAIN})(?<!://[^\s/:]{0,64}:[^\s/]{1,64}@)
      (?<=(?<![\w.+\\-])(?=(?<secret>${LOCAL_PART}@${DOMAIN}))${LOCAL_PART}@)`,
    accepts: (address) => !address.startsWith('git@') && /^[-+.]?\w*[\p{L}\p{N}]/u.test(address),
  },
  {
    name: HOME_PATH,
    keywords: ['/home/', '/Users/'],
    pattern: exactCase`${ROOT}/(?:home|Users)/(?!Shared\b|linuxbrew\b)${LOGIN}`,
  },
  {
    // A Windows login may have a space, which shows where the path goes on.
    name: HOME_PATH,
    keywords: [':\\Users\\'],
    pattern: anyCase`
      (?<=[a-z]):(?<secret>\\Users\\(?!Public\b)${LOGIN}(?: ${LOGIN}(?=\\[^\\"nrt]))?)`,
  },
  {
    // Claude Code names a project's folder after its path, with dashes for slashes.
    name: HOME_PATH,
    keywords: ['-home-', '-Users-'],
    pattern: /(?<=[\s/\\"']|^|[A-Z]-)-(?:home|Users)-[A-Za-z\d_]{1,64}/,
  },
];

/** A home can be anywhere, such as `/srv/people/ada`. */
export function ownHomeIn(text: string, home = ''): Finding[] {
  const directory = home.replace(/[\\/]$/, '');
  const findings: Finding[] = [];
  // A container's `/` or `/root` names nobody.
  if (!/.[\\/]./.test(directory)) return findings;
  let start = text.indexOf(directory);
  while (start !== -1) {
    const end = start + directory.length;
    if (!/[\w-]/.test(text.charAt(end))) findings.push({ rule: HOME_PATH, start, end });
    start = text.indexOf(directory, end);
  }
  return findings;
}
