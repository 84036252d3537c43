import { t } from '@burnwhy/messages';
import type { HttpBindings } from '@hono/node-server';
import type { Handler, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

export const LOOPBACK = '127.0.0.1';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

function isSame(given: string, wanted: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', wanted, 'buffer'));
}

/**
 * Another site can reach this port through a name of its own that it points at 127.0.0.1. Any port
 * is let in, since a tunnel from another machine may use a different one.
 */
export const loopbackOnly: MiddlewareHandler<{ Bindings: HttpBindings }> = async (
  context,
  next,
) => {
  const { host = '', origin } = context.env.incoming.headers;
  if (!LOOPBACK_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`)) {
    throw new HTTPException(403, {
      message: `The viewer answers only its own pages, on ${LOOPBACK}.`,
    });
  }
  await next();
};

/** `loopbackOnly` lets in a request that names no origin. One that types must name this one. */
export const ownPagesOnly: MiddlewareHandler = async (context, next) => {
  if (context.req.header('origin') === undefined) {
    throw new HTTPException(403, { message: t("Only the board's own page can steer a session.") });
  }
  await next();
};

/** Keeps out the other users and programs of this machine. Its secret lasts for one launch. */
export class Gate {
  private readonly secret = newSecret();
  private readonly tickets = new Map<string, string>();

  /** A browser sends no fragment, so the secret is in no log and no referrer. */
  unlocked(page: string): string {
    return `${page}#secret=${this.secret}`;
  }

  /** A path that leads to the page once. Every user can read a browser's command line. */
  ticketTo(page: string): string {
    const ticket = newSecret();
    this.tickets.set(ticket, page);
    return `/enter/${ticket}`;
  }

  readonly redeemTicket: Handler = (context) => {
    const ticket = context.req.param('ticket') ?? '';
    const page = this.tickets.get(ticket);
    if (page === undefined) {
      return context.text('This link has been used. Open the one that the command printed.', 410);
    }
    this.tickets.delete(ticket);
    return context.redirect(this.unlocked(page));
  };

  readonly requireSecret: MiddlewareHandler = async (context, next) => {
    if (!isSame(context.req.header('authorization') ?? '', `Bearer ${this.secret}`)) {
      const message = t(
        'This page lacks the secret of this launch. Open the link that the command printed.',
      );
      throw new HTTPException(401, { message });
    }
    await next();
  };
}
