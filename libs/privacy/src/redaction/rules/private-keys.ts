import { exactCase, type Rule } from '../rule';

const LABEL = /(?:[A-Z\d]{1,12} ){0,3}PRIVATE KEY(?: BLOCK)? ?-{4,5}/;
/** What can lie between two lines of a key: indents, quotes, line numbers, a diff's signs. */
const BETWEEN_LINES = /(?:\\{1,8}[nr]|[\s\d"'`,+>#*|→\\-]){1,60}?/;
const HEADER = /(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}(?=[\r\n\\])/;
const LINE = /[A-Za-z\d+/]{16,8192}={0,2}/;
/** The last line is short, or was cut. It has no spaces, which tells it from a sentence. */
const LAST_LINE = /\r?\n[ \t]{0,40}[A-Za-z\d+/=]{1,15}(?![^\r\n"'.…])/;

export const PRIVATE_KEY_RULES: Rule[] = [
  {
    // Code that only mentions the first and last line has no key material between them.
    name: 'private-key',
    keywords: ['BEGIN '],
    pattern: exactCase`
      (?<=-{4} ?)BEGIN ${LABEL}\s{0,4}
      (?<secret>(?:(?!-{4} ?(?:BEGIN|END) )[^]){16,16384}?)\s{0,4}-{4,5} ?END `,
    accepts: (body) => /[A-Za-z\d+/]{32}/.test(body),
  },
  {
    // Without its end line, a key runs for as long as its lines look like one.
    name: 'private-key',
    keywords: ['BEGIN '],
    pattern: exactCase`
      (?<=-{4} ?)BEGIN ${LABEL}(?:${BETWEEN_LINES}${HEADER}){0,3}${BETWEEN_LINES}??
      (?<secret>${LINE}(?:${BETWEEN_LINES}${LINE}){0,400}${LAST_LINE}?)`,
  },
  {
    // Without its first line, as `tail` prints it.
    name: 'private-key',
    keywords: ['-END '],
    pattern: exactCase`
      -END (?=${LABEL})
      (?<=(?<secret>(?:[A-Za-z\d+/]{40,80}\r?\n){1,200}[A-Za-z\d+/=]{1,80})\r?\n-{5}END )`,
  },
  {
    // PuTTY's format.
    name: 'private-key',
    keywords: ['Private-Lines: '],
    pattern:
      /Private-Lines: \d{1,3}\r?\n(?<secret>[A-Za-z\d+/=]{1,80}(?:\r?\n[A-Za-z\d+/=]{4,80}(?!\S)){0,200})/,
  },
  {
    // `-----BEGIN` in base64, as in a kubeconfig or a Kubernetes secret.
    name: 'private-key',
    keywords: ['LS0tLS1CRUdJTi'],
    pattern: /LS0tLS1CRUdJTi[A-Za-z\d+/]{40,16384}={0,2}/,
    accepts: (encoded) => Buffer.from(encoded.slice(0, 60), 'base64').includes('PRIVATE KEY'),
  },
];
