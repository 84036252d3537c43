import {
  isTeamRepo,
  type SessionRecords,
  type SourceChunk,
  type TeamSharing,
} from '@burnwhy/contract';
import { Redactor } from '@burnwhy/privacy/redaction';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { textHorizon } from '../lifetime/horizons';
import { SettingsService } from '../settings/settings.service';
import { withinTeamLimits } from './discard';

/** A batch can take a second to redact, so other requests get a turn this often. */
const TURN_MS = 10;

async function redactChunks(
  chunks: readonly SourceChunk[],
  redactor: Redactor,
): Promise<SourceChunk[]> {
  let turnEndsAt = performance.now() + TURN_MS;
  async function each<Item>(
    items: readonly Item[],
    redact: (item: Item) => Item | Promise<Item>,
  ): Promise<Item[]> {
    const redacted: Item[] = [];
    for (const item of items) {
      redacted.push(await redact(item));
      if (performance.now() < turnEndsAt) continue;
      await setImmediate();
      turnEndsAt = performance.now() + TURN_MS;
    }
    return redacted;
  }

  const redactEntry = async (entry: SessionRecords): Promise<SessionRecords> => ({
    session: redactor.session(entry.session),
    records: await each(entry.records, (record) => redactor.record(record)),
    texts: await each(entry.texts ?? [], (text) => redactor.text(text)),
  });
  return each(chunks, async (chunk) => ({
    ...chunk,
    sessions: await each(chunk.sessions, redactEntry),
  }));
}

/** Holds what arrives to the team's settings, whatever its shipper did. */
@Injectable()
export class TeamScreen {
  private cached?: { patterns: TeamSharing['redact']; redactor: Redactor };

  constructor(private readonly settings: SettingsService) {}

  async apply(chunks: readonly SourceChunk[]): Promise<SourceChunk[]> {
    const { sharing, retention } = await this.settings.all();
    const allowed = withinTeamLimits(chunks, {
      isForeign: (repo) => !isTeamRepo(sharing, repo),
      maxLevel: sharing.maxLevel,
      oldestText: textHorizon(retention, Date.now()) ?? 0,
    });
    return redactChunks(allowed, this.redactorFor(sharing.redact));
  }

  private redactorFor(patterns: TeamSharing['redact']): Redactor {
    if (!this.cached || !isDeepStrictEqual(this.cached.patterns, patterns)) {
      this.cached = { patterns, redactor: new Redactor(patterns) };
    }
    return this.cached.redactor;
  }
}
