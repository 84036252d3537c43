import type { CreatedInvitation, Invitation, NewInvitation, Offer } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  ConflictException,
  GoneException,
  Inject,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '../audit/audit-log';
import { INVITATION_LIFETIME_DAYS, SET_UP_LIFETIME_HOURS } from '../auth/lifetimes';
import { PeopleRepository } from '../people/people.repository';
import { type Person, ROLE_IN_WORDS } from '../people/person';
import { INSTALLATION, type Installation } from '../team/installation';
import { hashOf, newSecret } from '../tokens/secrets';
import {
  InvitationsRepository,
  type Newcomer,
  type StoredInvitation,
} from './invitations.repository';

const HOUR_MS = 3_600_000;

const voidLink = (): Error =>
  new GoneException(t('That link has been used already, has expired or was revoked.'));
const addressTaken = (): Error => new ConflictException(t('email: has an account already'));

function describe({ id, email, role, expiresAt }: StoredInvitation): Invitation {
  return { id, email: email ?? '', role, expiresAt: expiresAt.toISOString() };
}

@Injectable()
export class InvitationsService {
  constructor(
    private readonly invitations: InvitationsRepository,
    private readonly people: PeopleRepository,
    private readonly audit: AuditLog,
    @Inject(INSTALLATION) private readonly installation: Installation,
  ) {}

  /** Never for an existing account: the admin who holds the link could read its sessions. */
  async invite(admin: Person | null, { email, role }: NewInvitation): Promise<CreatedInvitation> {
    if (await this.people.find({ email })) throw addressTaken();
    const invitation = await this.issue({ email, role }, admin, INVITATION_LIFETIME_DAYS * 24);
    await this.audit.record(
      admin,
      'invitation.created',
      `Invited ${email} as ${ROLE_IN_WORDS[role]}.`,
    );
    return invitation;
  }

  /** A link that makes an admin, and works only while there is none. */
  async createSetUpLink(): Promise<string> {
    return (await this.issue({ email: null, role: 'admin' }, null, SET_UP_LIFETIME_HOURS)).link;
  }

  async list(): Promise<Invitation[]> {
    return (await this.invitations.list()).map(describe);
  }

  async revoke(admin: Person, id: string): Promise<void> {
    const offer = z.uuid().safeParse(id).success && (await this.invitations.take({ id }));
    if (!offer) throw new NotFoundException(t('There is no such invitation.'));
    await this.audit.record(
      admin,
      'invitation.revoked',
      `Revoked the invitation of ${offer.email}.`,
    );
  }

  async offerOf(secret: string): Promise<Offer> {
    const invitation = await this.invitations.findOpen(hashOf(secret));
    if (!invitation) throw voidLink();
    return { email: invitation.email, role: invitation.role };
  }

  async accept(secret: string, newcomer: Newcomer): Promise<Person> {
    const person = await this.invitations.accept(hashOf(secret), newcomer);
    if (person === 'void') throw voidLink();
    if (person === 'taken') throw addressTaken();
    await this.audit.record(
      person,
      'person.joined',
      `${person.email} joined by a link, as ${ROLE_IN_WORDS[person.role]}.`,
    );
    return person;
  }

  private async issue(offer: Offer, by: Person | null, hours: number): Promise<CreatedInvitation> {
    const secret = newSecret();
    const invitation = await this.invitations.save({
      ...offer,
      hash: hashOf(secret),
      invitedById: by?.id ?? null,
      expiresAt: new Date(Date.now() + hours * HOUR_MS),
    });
    // A fragment reaches no proxy's log and no Referer.
    return { ...describe(invitation), link: `${this.installation.url}/join/#${secret}` };
  }
}
