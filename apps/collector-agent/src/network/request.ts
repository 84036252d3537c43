import { sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { once } from 'node:events';
import http, { type ClientRequest, type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import tls from 'node:tls';
import { CommandError, messageOf } from '../errors';
import { VERSION } from '../version';
import { hostOf, portOf, proxyFor } from './proxy';
import { trustAdvice, trustedContext } from './trust';

// Not `fetch`, which on Node 20 can be given neither a proxy nor an authority. No redirect is
// followed: tokens and records go to the address that the person chose, and to no other.

const MAX_REPLY_BYTES = 32 * 1024 * 1024;

export interface Request {
  method: string;
  headers?: Record<string, string>;
  body?: Uint8Array | string;
  signal: AbortSignal;
}

export interface Reply {
  status: number;
  headers: IncomingMessage['headers'];
  body: Buffer;
}

/** No usable reply came, which time may heal. */
export class Unreachable extends CommandError {}

export async function send(server: string, path: string, request: Request): Promise<Reply> {
  const target = new URL(server + path);
  const proxy = proxyFor(target);
  const { method, body, signal } = request;
  const headers = { ...request.headers, host: target.host, 'user-agent': `burnwhy/${VERSION}` };
  try {
    const outgoing = await open(target, proxy, { method, headers, signal });
    // A failure after the reply has begun shows when its body is read.
    outgoing.on('error', () => undefined).end(body);
    const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
    const status = incoming.statusCode ?? 0;
    const reply = { status, headers: incoming.headers, body: await bodyOf(incoming) };
    if (status === 407) throw new CommandError(() => refusalOf(status));
    return reply;
  } catch (error) {
    const reason: unknown = signal.aborted ? signal.reason : error;
    const advice = trustAdvice(error);
    throw new Unreachable(() => {
      const cause = causeOf(reason).replace(/\.$/, '');
      const failure = proxy
        ? t('Cannot reach {server} through the proxy {proxy}: {cause}.', {
            server,
            proxy: proxy.origin,
            cause,
          })
        : t('Cannot reach {server}: {cause}.', { server, cause });
      return sentences(failure, ...advice.map((word) => word()));
    });
  }
}

type Options = Pick<RequestOptions, 'method' | 'path' | 'signal'> & {
  headers: Record<string, string>;
};

async function open(target: URL, proxy: URL | null, options: Options): Promise<ClientRequest> {
  if (!proxy) return requestTo(target, { ...options, path: target.pathname + target.search });
  if (target.protocol === 'http:') return requestToProxy(proxy, { ...options, path: target.href });

  const socket = await tunnelTo(target, proxy, options.signal);
  const createConnection = (): Socket => tls.connect({ ...tlsOptionsFor(target), socket });
  return https.request(target, { ...options, createConnection });
}

function requestTo(peer: URL, options: Options): ClientRequest {
  const address = { host: hostOf(peer), port: portOf(peer) };
  return peer.protocol === 'https:'
    ? https.request({ ...options, ...address, ...tlsOptionsFor(peer) })
    : http.request({ ...options, ...address });
}

function tlsOptionsFor(
  peer: URL,
): Pick<tls.ConnectionOptions, 'host' | 'servername' | 'secureContext'> {
  const host = hostOf(peer);
  return { host, servername: isIP(host) ? '' : host, secureContext: trustedContext() };
}

function requestToProxy(proxy: URL, options: Options): ClientRequest {
  if (!proxy.username) return requestTo(proxy, options);
  const login = Buffer.from(unescape(`${proxy.username}:${proxy.password}`)).toString('base64');
  const headers = { ...options.headers, 'proxy-authorization': `Basic ${login}` };
  return requestTo(proxy, { ...options, headers });
}

/** The proxy learns the server's name, and sees neither the token nor a record. */
async function tunnelTo(target: URL, proxy: URL, signal?: AbortSignal): Promise<Socket> {
  const path = `${target.hostname}:${portOf(target)}`;
  const asking = requestToProxy(proxy, {
    method: 'CONNECT',
    path,
    headers: { host: path },
    signal,
  });
  const [{ statusCode }, socket] = (await once(asking.end(), 'connect')) as [
    IncomingMessage,
    Socket,
  ];
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new CommandError(() => refusalOf(statusCode ?? 0));
}

function refusalOf(status: number): string {
  return status === 407
    ? t('the proxy wants a valid user name and password in its address')
    : t('the proxy answered {status}', { status });
}

async function bodyOf(incoming: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of incoming) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new CommandError(() => t('the reply is too large'));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A host with several addresses fails once for each. */
function causeOf(error: unknown): string {
  return messageOf(error instanceof AggregateError ? error.errors[0] : error).trim();
}

export function jsonOf({ body }: Reply): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}
