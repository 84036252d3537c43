import type { Erased, Holdings } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { Readable } from 'node:stream';
import { AuditLog } from '../audit/audit-log';
import { Log } from '../logging/log';
import type { Person } from '../people/person';
import { ExportRepository } from './export.repository';
import { PersonalDataRepository } from './personal-data.repository';

@Injectable()
export class PersonalDataService {
  constructor(
    private readonly repository: PersonalDataRepository,
    private readonly exports: ExportRepository,
    private readonly audit: AuditLog,
    private readonly log: Log,
  ) {}

  holdings(person: Person): Promise<Holdings> {
    return this.repository.holdings(person.id);
  }

  /** A failure breaks the download off, so the file lacks its last line. */
  export(person: Person): Readable {
    return Readable.from(this.exports.linesOf(person), { objectMode: false }).on('error', (error) =>
      this.log.warn("Could not finish an export of a person's data", error),
    );
  }

  async deleteOwn(person: Person): Promise<Erased> {
    const sessions = await this.repository.deleteAll(person.id);
    await this.audit.record(person, 'data.deleted', 'Deleted all their own data.');
    return { sessions };
  }

  /** Somebody who can still sign in decides for themselves. */
  async deleteFor(admin: Person, id: string): Promise<Erased> {
    const person = await this.repository.findPerson(id);
    if (!person) throw new NotFoundException(t('There is no such person.'));
    if (!person.deactivatedAt) {
      throw new ConflictException(
        t('Deactivate {email} before deleting their data.', { email: person.email }),
      );
    }
    const sessions = await this.repository.deleteAll(person.id);
    await this.audit.record(admin, 'data.deleted', `Deleted all the data of ${person.email}.`);
    return { sessions };
  }
}
