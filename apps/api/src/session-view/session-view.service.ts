import {
  mergedRepo,
  type SessionPage,
  type SessionTexts,
  type SessionTextsQuery,
} from '@burnwhy/contract';
import { createPriceBook } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import {
  pageReply,
  type TextLookup,
  textLookupOf,
  textPartOf,
  viewSession,
} from '@burnwhy/sessions';
import { Inject, Injectable, UnprocessableEntityException } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { EvidenceRepository } from '../analysis/evidence.repository';
import { inputOf } from '../analysis/findings';
import { CONFIG, type Config } from '../config/config';
import type { Person } from '../people/person';
import { PriceFeedService } from '../prices/price-feed.service';
import { SessionsService } from '../reports/sessions/sessions.service';
import { SettingsService } from '../settings/settings.service';
import { foundSession } from './found-session';
import { SessionViewRepository, type Standing } from './session-view.repository';
import { withStoredFigures } from './with-stored-figures';

/** A session, as someone who may see it asked for it. */
interface Asked extends Standing {
  viewer: Person;
  id: string;
}

export type LoadedSession = Pick<SessionPage, 'view' | 'expiredUntil'>;

/** Of the records that a session may hold. A view takes several times the memory of an analysis. */
const SHOWN_SHARE = 1 / 5;

function revisionOf(standing: Standing): string {
  return createHash('sha256').update(JSON.stringify(standing)).digest('base64url').slice(0, 22);
}

/** Every method answers 404 unless the viewer may see the session. */
@Injectable()
export class SessionViewService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly repository: SessionViewRepository,
    private readonly evidence: EvidenceRepository,
    private readonly settings: SettingsService,
    private readonly feed: PriceFeedService,
    private readonly sessions: SessionsService,
  ) {}

  /** Undefined while `knownRevision` is still current. */
  async page(viewer: Person, id: string, knownRevision?: string): Promise<SessionPage | undefined> {
    // Read before the records, so that a page can be newer than its revision but never older.
    const standing = await this.standing(viewer, id);
    const revision = revisionOf(standing);
    if (revision === knownRevision) return undefined;

    await this.refuseIfTooLong(standing);
    const { view, expiredUntil } = await this.load({ ...standing, viewer, id });
    const { timeZone, hasText, owner, shared, open } = standing;
    const sharing = { owner, shared, open };
    return pageReply(view, { revision, timeZone, hasText, sharing, expiredUntil });
  }

  async texts(viewer: Person, id: string, query: SessionTextsQuery): Promise<SessionTexts> {
    const { rowId } = await this.standing(viewer, id);
    const texts = await this.repository.someTexts(rowId, query);
    return { texts: texts.map((text) => textPartOf(text, query.maxChars)) };
  }

  /** With all the text that the server has, unless that is not wanted. */
  async whole(viewer: Person, id: string, { withText = true } = {}): Promise<LoadedSession> {
    const standing = await this.standing(viewer, id);
    await this.refuseIfTooLong(standing);
    const texts = withText ? await this.repository.allTexts(standing.rowId) : [];
    return this.load({ ...standing, viewer, id }, textLookupOf(texts));
  }

  private standing(viewer: Person, id: string): Promise<Standing> {
    return foundSession(id, () => this.repository.standing(viewer, id));
  }

  private async refuseIfTooLong({ rowId }: Standing): Promise<void> {
    const limit = Math.ceil(this.config.maxSessionRecords * SHOWN_SHARE);
    if (!(await this.repository.isLongerThan(limit, rowId))) return;
    throw new UnprocessableEntityException(
      t(
        'This session has over {limit, number} records, too many for the server to show turn by turn. On its laptop, "burnwhy open" shows it.',
        { limit },
      ),
    );
  }

  private async load(
    { viewer, id, rowId, dismissed }: Asked,
    text?: TextLookup,
  ): Promise<LoadedSession> {
    const evidence = await foundSession(id, () => this.evidence.load(rowId));
    const { prices: teamPrices, rules, sharing } = await this.settings.all();
    const prices = createPriceBook(teamPrices, await this.feed.catalog());
    const options = { prices, rules, text, dismissed: new Set(dismissed) };
    const recorded = viewSession(inputOf(evidence), options);
    const view = { ...recorded, repo: recorded.repo && mergedRepo(sharing.merges, recorded.repo) };
    if (!evidence.expiry) return { view, expiredUntil: null };

    const stored = await this.sessions.detail(viewer, id);
    return { view: withStoredFigures(view, stored), expiredUntil: evidence.expiry.until };
  }
}
