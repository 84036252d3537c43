import { addTranslations, type Language, languageOf, takeLanguageFrom } from '@burnwhy/messages';
import { AsyncLocalStorage } from 'node:async_hooks';
import { parseArgs } from 'node:util';

/** The viewer answers each request in its page's language, whatever the command's is. */
const requested = new AsyncLocalStorage<Language>();

/** Their output is for programs, agents and the service's log. */
const ALWAYS_ENGLISH = [['mcp'], ['preview'], ['service', 'run']];

async function loadTranslations(language: Language): Promise<void> {
  if (language === 'en') return;
  const [shared, cli] = await Promise.all([
    import('@burnwhy/messages/ja/shared.json'),
    import('@burnwhy/messages/ja/cli.json'),
  ]);
  addTranslations('ja', shared.default, cli.default);
}

export function chooseLanguage(args: string[], env: NodeJS.ProcessEnv): Language {
  const { values, positionals } = parseArgs({
    args,
    options: { lang: { type: 'string' } },
    strict: false,
  });
  const isAlwaysEnglish = ALWAYS_ENGLISH.some((words) =>
    words.every((word, index) => word === positionals[index]),
  );
  if (values.json !== undefined || isAlwaysEnglish) return 'en';
  // As POSIX has it, the first that is set decides.
  const tag = [values.lang, env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean);
  return languageOf(String(tag ?? systemLocale())) ?? 'en';
}

/** Windows has no such variables. */
function systemLocale(): string {
  return process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
}

/** Before the program's modules load, since they word their help and labels as they do. */
export async function settleLanguage(
  language = chooseLanguage(process.argv.slice(2), process.env),
): Promise<void> {
  await loadTranslations(language);
  takeLanguageFrom(() => requested.getStore() ?? language);
}

export async function inLanguage(language: Language, work: () => Promise<void>): Promise<void> {
  await loadTranslations(language);
  await requested.run(language, work);
}
