import type { Device } from '@burnwhy/privacy';
import { randomBytes } from 'node:crypto';
import { homedir, hostname, userInfo } from 'node:os';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { systemCodeOf } from '../errors';
import { readJsonFile, writeJsonFile } from '../state/json-file';
import type { Folders } from './folders';
import { readFurtherHomes } from './further-homes';

const KEY_BYTES = 32;
const LOGIN_IN_PATH = /[\\/](?:home|Users)[\\/]([^\\/]+)$/;

const deviceFileSchema = z.object({ key: z.hex().length(KEY_BYTES * 2) });

/** This machine with its fingerprint key, which is made on first use and never leaves. */
function loadDevice({ config }: Folders): Device {
  const path = join(config, 'device.json');
  const saved = readJsonFile(path, deviceFileSchema);
  if (saved) return deviceWith(Buffer.from(saved.key, 'hex'));
  const device = throwawayDevice();
  writeJsonFile(path, { key: Buffer.from(device.key).toString('hex') });
  return device;
}

/** Where nothing can be written the key lasts one run, and only its fingerprints match. */
export function deviceIfPossible(folders: Folders): Device {
  const otherLogins = readFurtherHomes(folders).homes.flatMap(
    ({ path, variable }) => (variable ? null : LOGIN_IN_PATH.exec(path)?.[1]) ?? [],
  );
  try {
    return { ...loadDevice(folders), otherLogins };
  } catch (error) {
    if (systemCodeOf(error) === null) throw error;
    return { ...throwawayDevice(), otherLogins };
  }
}

/** For work that keeps no fingerprints, and so has no need to write a key. */
export function throwawayDevice(): Device {
  return deviceWith(randomBytes(KEY_BYTES));
}

function deviceWith(key: Uint8Array): Device {
  return { key, home: homedir(), login: loginName(), host: hostname() };
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // Containers often run under a user id that has no account.
    return process.env.USER ?? basename(homedir());
  }
}
