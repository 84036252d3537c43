import { type ListedPerson, type Role, SERVICE_DOMAIN } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { z } from 'zod';
import { type Actor, AuditLog } from '../audit/audit-log';
import { type Outcome, PeopleRepository } from './people.repository';
import { nameFrom, type Person, ROLE_IN_WORDS } from './person';

function active(person: ListedPerson): ListedPerson {
  if (person.active) return person;
  throw new ConflictException(
    t('{email} has been deactivated. Reactivate it first.', { email: person.email }),
  );
}

function assertHuman(email: string): void {
  if (!email.endsWith(`@${SERVICE_DOMAIN}`)) return;
  throw new ConflictException(
    t('{email} is the address of a service account, which can only ship.', { email }),
  );
}

function hasChanged(outcome: Outcome, { email }: Person): boolean {
  if (outcome !== 'last-admin') return outcome === 'changed';
  throw new ConflictException(
    t('{email} is the only admin. Make someone else an admin first.', { email }),
  );
}

@Injectable()
export class PeopleService {
  constructor(
    private readonly people: PeopleRepository,
    private readonly audit: AuditLog,
  ) {}

  list(): Promise<ListedPerson[]> {
    return this.people.list();
  }

  async byId(id: string): Promise<ListedPerson> {
    const person = z.uuid().safeParse(id).success && (await this.people.find({ id }));
    if (!person) throw new NotFoundException(t('There is no such person.'));
    return person;
  }

  async byEmail(email: string): Promise<ListedPerson> {
    const person = await this.people.find({ email });
    if (!person) throw new NotFoundException(t('No account has the address {email}.', { email }));
    return person;
  }

  async serviceAccount(id: string): Promise<Person> {
    const account = await this.byId(id);
    if (account.kind !== 'service')
      throw new NotFoundException(t('There is no such service account.'));
    return active(account);
  }

  /** For the command line: finds or creates a person with at least this role. It never demotes. */
  async enrol(email: string, role: Role = 'member'): Promise<Person> {
    assertHuman(email);
    const wanted = { email, name: nameFrom(email), role, kind: 'person' } as const;
    const { person, isNew } = await this.people.findOrCreate(wanted);
    if (isNew)
      await this.audit.record(null, 'person.added', `Added ${email} as ${ROLE_IN_WORDS[role]}.`);
    active(person);
    if (role !== 'admin' || person.role === 'admin') return person;
    await this.setRole(null, person, role);
    return { ...person, role };
  }

  /** Finds or creates a service account. No person can have its address, so none can become one. */
  async enrolService(
    actor: Actor,
    name: string,
  ): Promise<{ account: ListedPerson; isNew: boolean }> {
    const email = `${name}@${SERVICE_DOMAIN}`;
    const wanted = { email, name, role: 'member', kind: 'service' } as const;
    const { person, isNew } = await this.people.findOrCreate(wanted);
    if (isNew)
      await this.audit.record(actor, 'service-account.added', `Added the service account ${name}.`);
    return { account: active(person), isNew };
  }

  async setRole(actor: Actor, person: ListedPerson, role: Role): Promise<void> {
    assertHuman(person.email);
    if (!hasChanged(await this.people.setRole(person, role), person)) return;
    await this.audit.record(actor, 'role.changed', `Made ${person.email} ${ROLE_IN_WORDS[role]}.`);
  }

  async setActive(actor: Actor, person: Person, isActive: boolean): Promise<void> {
    if (!hasChanged(await this.people.setActive(person, isActive), person)) return;
    await (isActive
      ? this.audit.record(actor, 'person.reactivated', `Reactivated ${person.email}.`)
      : this.audit.record(
          actor,
          'person.deactivated',
          `Deactivated ${person.email}, ending every login and token.`,
        ));
  }

  /** For the command line only: whoever sets the next password can read the person's sessions. */
  async resetPassword(person: ListedPerson): Promise<void> {
    assertHuman(person.email);
    await this.people.forgetSignIn(active(person));
    await this.audit.record(
      null,
      'password.reset',
      `Removed the password of ${person.email}, ending every login.`,
    );
  }
}
