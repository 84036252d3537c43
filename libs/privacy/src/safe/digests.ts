import { createHmac, hash } from 'node:crypto';

// Lengths in base64url characters. Random text does not compress, so these set the size of a batch.
/** 128 bits, for what must be unique across a team. */
const GLOBAL_LENGTH = 22;
/** 64 bits, for what is only compared within a session. */
const LOCAL_LENGTH = 11;

function digest(text: string, length: number): string {
  return hash('sha256', text, 'base64url').slice(0, length);
}

// Keys are made from ids, never from content, and are the same on every machine.

export function sourceKey(agent: string, name: string): string {
  return digest(`source\0${agent}\0${name}`, GLOBAL_LENGTH);
}

export function sessionKey(agent: string, sessionId: string, qualifier?: string): string {
  const id = qualifier === undefined ? sessionId : `${sessionId}\0${qualifier}`;
  return digest(`session\0${agent}\0${id}`, GLOBAL_LENGTH);
}

/** The lines of one response, and the calls in it, name their request one after the other. */
let lastRequest = { agent: '', requestId: '', key: '' };

export function requestKey(agent: string, requestId: string): string {
  if (requestId !== lastRequest.requestId || agent !== lastRequest.agent) {
    const key = digest(`request\0${agent}\0${requestId}`, GLOBAL_LENGTH);
    lastRequest = { agent, requestId, key };
  }
  return lastRequest.key;
}

export function recordKey(uuid: string): string {
  return digest(`record\0${uuid}`, LOCAL_LENGTH);
}

export function callKey(toolUseId: string): string {
  return digest(`call\0${toolUseId}`, LOCAL_LENGTH);
}

/** Made of the fields that are sent with it, so that another state of the files is another record. */
export function snapshotKey(sharedFields: object): string {
  return digest(`snapshot\0${JSON.stringify(sharedFields)}`, LOCAL_LENGTH);
}

/** Stands in for an id that cannot be sent as it is. */
export function idKey(id: string): string {
  return digest(`id\0${id}`, GLOBAL_LENGTH);
}

/** The only digest of content. Without the device's key, a guess cannot be tested against it. */
export function fingerprint(
  deviceKey: Uint8Array,
  kind: 'input' | 'output' | 'path',
  content: string,
): string {
  return createHmac('sha256', deviceKey)
    .update(`${kind}\0${content}`)
    .digest('base64url')
    .slice(0, LOCAL_LENGTH);
}
