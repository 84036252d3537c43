import { contentSecurityPolicy } from '@burnwhy/contract';
import { inEnglish, LANGUAGE_HEADER, languageOf, t } from '@burnwhy/messages';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { CommandError, EXIT, messageOf } from '../errors';
import { inLanguage } from '../language';
import { warn } from '../terminal/output';
import { Gate, LOOPBACK, loopbackOnly } from './gate';
import { listenFrom } from './listen';
import { servePages } from './pages';

export const HOME_PAGE = '/search/';

const PAGES_FOLDER = join(import.meta.dirname, '../viewer');

const SAFE_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': contentSecurityPolicy(),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

const safeHeaders: MiddlewareHandler = async (context, next) => {
  for (const [name, value] of Object.entries(SAFE_HEADERS)) context.header(name, value);
  await next();
};

const inPageLanguage: MiddlewareHandler = (context, next) =>
  inLanguage(languageOf(context.req.header(LANGUAGE_HEADER) ?? '') ?? 'en', next);

function refusal(context: Context, statusCode: ContentfulStatusCode, message: string): Response {
  return context.json({ statusCode, message }, statusCode);
}

function onError(error: Error, context: Context): Response {
  if (error instanceof HTTPException) return refusal(context, error.status, error.message);
  if (error instanceof CommandError && error.exitCode === EXIT.usage) {
    return refusal(context, 400, error.message);
  }
  warn(inEnglish(() => `${context.req.path} failed: ${messageOf(error)}`));
  return refusal(context, 500, messageOf(error));
}

export interface Viewer {
  /** A page's address with the secret, for its owner's eyes. */
  linkTo: (page: string) => string;
  /** An address that opens the page once, and may be seen by others afterwards. */
  ticketTo: (page: string) => string;
  close: () => void;
}

/** Serves the session pages and their `api` on this machine alone. */
export async function startViewer(api: Hono, firstPort: number): Promise<Viewer> {
  const gate = new Gate();
  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(safeHeaders, loopbackOnly)
    .use('/api/*', inPageLanguage, gate.requireSecret)
    .route('/api/v1', api)
    .get('/enter/:ticket', gate.redeemTicket)
    .get('/', (context) => context.redirect(HOME_PAGE))
    .get('*', servePages(PAGES_FOLDER))
    .notFound((context) => refusal(context, 404, t("Only a team's server has this page.")))
    .onError(onError);

  const answer = getRequestListener(app.fetch);
  const server = createServer((request, response) => void answer(request, response));
  const origin = `http://${LOOPBACK}:${await listenFrom(server, firstPort)}`;
  return {
    linkTo: (page) => origin + gate.unlocked(page),
    ticketTo: (page) => origin + gate.ticketTo(page),
    close() {
      server.close().closeAllConnections();
    },
  };
}
