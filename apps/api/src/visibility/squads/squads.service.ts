import { listed, type Squad, type SquadList, type SquadUpdate } from '@burnwhy/contract';
import { inEnglish, t } from '@burnwhy/messages';
import {
  BadRequestException,
  ConflictException,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import { AuditLog } from '../../audit/audit-log';
import type { Person } from '../../people/person';
import { SettingsService } from '../../settings/settings.service';
import { SquadsRepository } from './squads.repository';

/** The names of the members that `squad` has and `other` lacks, for the audit log. */
function onlyIn(squad: Squad, other?: Squad): string {
  const known = new Set(other?.members.map(({ id }) => id));
  const names = squad.members.filter(({ id }) => !known.has(id)).map(({ name }) => name);
  return inEnglish(() => listed(names));
}

function changesOf(before: Squad, after: Squad): string[] {
  const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
  return [
    before.name === after.name ? '' : `renamed it "${after.name}"`,
    added && `added ${added}`,
    removed && `removed ${removed}`,
  ].filter(Boolean);
}

@Injectable()
export class SquadsService {
  constructor(
    private readonly squads: SquadsRepository,
    private readonly settings: SettingsService,
    private readonly audit: AuditLog,
  ) {}

  async list(): Promise<SquadList> {
    return { squads: await this.squads.list() };
  }

  async create(admin: Person, update: SquadUpdate): Promise<Squad> {
    const squad = await this.save(null, update);
    const summary = `Formed the squad "${squad.name}" of ${onlyIn(squad) || 'nobody'}.`;
    await this.audit.record(admin, 'squad.created', summary);
    return squad;
  }

  async change(admin: Person, id: string, update: SquadUpdate): Promise<Squad> {
    const before = await this.find(id);
    const after = await this.save(id, update);
    const changes = changesOf(before, after).join('; ');
    if (changes) {
      const summary = `Changed the squad "${before.name}": ${changes}.`;
      await this.audit.record(admin, 'squad.changed', summary);
    }
    return after;
  }

  async remove(admin: Person, id: string): Promise<void> {
    const { name } = await this.find(id);
    const { today } = await this.settings.today();
    await this.squads.remove(id, today);
    await this.audit.record(admin, 'squad.deleted', `Deleted the squad "${name}".`);
  }

  private async find(id: string): Promise<Squad> {
    const squad = (await this.squads.list()).find((one) => one.id === id);
    if (!squad) throw new NotFoundException(t('There is no such squad.'));
    return squad;
  }

  private async save(id: string | null, update: SquadUpdate): Promise<Squad> {
    const [stranger] = await this.squads.unknownPeople(update.members);
    if (stranger)
      throw new BadRequestException(t('members: nobody has the id {id}', { id: stranger }));

    const { today } = await this.settings.today();
    const saved = await this.squads.save(id, update, today);
    if (!saved) throw new ConflictException(t('name: another squad has this name'));
    return this.find(saved);
  }
}
