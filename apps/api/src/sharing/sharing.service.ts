import { counted, type Erased, type Erasure, type Share, type Withdrawal } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Inject, Injectable, NotFoundException } from '@nestjs/common';
import { AuditLog } from '../audit/audit-log';
import type { Person } from '../people/person';
import { AnalysisQueue } from '../queue/analysis.queue';
import { INSTALLATION, type Installation } from '../team/installation';
import { ErasureRepository } from './erasure.repository';
import { type SessionName, SharesRepository } from './shares.repository';

const noSuchSession = (): Error =>
  new NotFoundException(t('The server has no such session of yours.'));

@Injectable()
export class SharingService {
  constructor(
    private readonly shares: SharesRepository,
    private readonly erasures: ErasureRepository,
    private readonly queue: AnalysisQueue,
    private readonly audit: AuditLog,
    @Inject(INSTALLATION) private readonly installation: Installation,
  ) {}

  async share(owner: Person, session: SessionName): Promise<Share> {
    const publicId = await this.shares.share(owner.id, session);
    if (!publicId) throw noSuchSession();
    return { url: `${this.installation.url}/sessions/?session=${publicId}` };
  }

  /** The text stays, for its owner: only the laptop knows whether the repository's level sent it. */
  async unshare(owner: Person, publicId: string): Promise<void> {
    if (!(await this.shares.unshare(owner.id, { publicId }))) throw noSuchSession();
  }

  /** A session that the server lacks is as private as can be, so that is no error. */
  async withdraw(owner: Person, { session: key, keepText }: Withdrawal): Promise<void> {
    await this.shares.unshare(owner.id, { key });
    if (keepText || !(await this.shares.eraseText(owner.id, key))) return;
    await this.audit.record(owner, 'data.erased', 'Erased the text of 1 session of their own.');
  }

  async erase(owner: Person, erasure: Erasure): Promise<Erased> {
    const { sessions, changed } = await this.erasures.erase(owner.id, erasure);
    this.queue.hurry(changed);
    if (sessions > 0) {
      const what = erasure.what === 'text' ? 'text' : 'records';
      const summary = `Erased ${what} from ${counted(sessions, 'session')} of their own.`;
      await this.audit.record(owner, 'data.erased', summary);
    }
    return { sessions };
  }
}
