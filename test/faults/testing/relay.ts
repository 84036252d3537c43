import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** A status is answered in the server's place. */
export type Mishap = 'lose the batch' | 'lose the reply' | number;

/** Stands between shippers and a real server, and lets things happen to batches. */
export class Relay {
  /** Is asked about each batch. */
  onBatch: () => Mishap | undefined | Promise<Mishap | undefined> = () => undefined;

  private readonly http = createServer((incoming, response) => {
    this.pass(incoming, response).catch(() => response.destroy());
  });

  /** `target` is the server's address, and may be changed. */
  private constructor(public target: string) {}

  static async to(target: string) {
    const relay = new Relay(target);
    await once(relay.http.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get url() {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  /** One for each of the next batches. */
  inflict(...mishaps: (Mishap | undefined)[]) {
    this.onBatch = () => mishaps.shift();
  }

  stop() {
    this.http.closeAllConnections();
    this.http.close();
  }

  private async pass(incoming: IncomingMessage, response: ServerResponse) {
    const { method, headers, url = '' } = incoming;
    const body = await buffer(incoming);
    const mishap = method === 'POST' ? await this.onBatch() : undefined;
    if (mishap === 'lose the batch') return void response.destroy();
    if (typeof mishap === 'number') return void response.writeHead(mishap).end();

    const onward = request(this.target + url, { method, headers }).end(body);
    const [reply] = (await once(onward, 'response')) as [IncomingMessage];
    const answer = await buffer(reply);
    if (mishap === 'lose the reply') response.destroy();
    else response.writeHead(reply.statusCode!, reply.headers).end(answer);
  }
}
