import { wordSet } from '../../word-set';
import { exactCase, literal, type Rule } from '../rule';
import { isPlaceholder, looksRandom } from '../values';
import { WORD_START } from './fragments';
import { VENDOR_FORMATS, type VendorFormat } from './vendor-formats';

/** `sk-ant-key-rotation-for-staging` is a branch, and `ghp_xxxx…` an example. */
function isIssued(body: string): boolean {
  const isWords = /^[a-z\d]{1,15}(?:[_.-][a-z\d]{1,15}){2,}$/.test(body) && !looksRandom(body);
  return !isWords && !isPlaceholder(body);
}

function prefixRule([name, prefixes, body]: VendorFormat): Rule {
  const keywords = [...wordSet(prefixes)];
  return {
    name,
    keywords,
    pattern: exactCase`${WORD_START}(?:${keywords.map(literal).join('|')})(?<body>${body})`,
    accepts: (_, groups) => isIssued(groups.body ?? ''),
  };
}

/** For a token whose fixed part is not at its start. */
function infixRule(name: string, before: RegExp, infix: string, after: RegExp): Rule {
  return {
    name,
    keywords: [infix],
    pattern: exactCase`
      (?=${literal(infix)}${after})
      (?<=${WORD_START}(?=(?<secret>${before}${literal(infix)}${after}))${before})`,
  };
}

export const VENDOR_RULES: Rule[] = [
  ...VENDOR_FORMATS.map(prefixRule),
  infixRule('azure-secret', /[\w~.-]{3}\d/, 'Q~', /[\w~.-]{31,40}/),
  infixRule('azure-key', /[A-Za-z\d+/]{52}/, 'JQQJ99', /[A-Za-z\d+/]{26,30}={0,2}/),
  infixRule('mailchimp-key', /[a-f\d]{32}/, '-us', /\d{1,2}\b/),
  infixRule('telegram-token', /\d{8,12}/, ':AA', /[\w-]{32,40}/),
  infixRule('terraform-token', /[A-Za-z\d]{14}/, '.atlasv1.', /[\w=-]{60,128}/),
];
