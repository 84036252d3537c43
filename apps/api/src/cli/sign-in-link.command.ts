import type { Command } from 'commander';
import { AuthService } from '../auth/auth.service';
import { LINK_LIFETIME_MINUTES } from '../auth/better-auth';
import type { Surroundings } from '../config/config';
import { emailOption, type PersonOptions, roleOption } from './options';
import { enrol, withServices } from './with-services';

export function addSignInLinkCommand(program: Command, surroundings: Surroundings): void {
  program
    .command('sign-in-link')
    .description(
      `print a link that signs a person in once, within ${LINK_LIFETIME_MINUTES} minutes`,
    )
    .addOption(emailOption('whom it signs in; created if new').makeOptionMandatory())
    .addOption(roleOption())
    .action((options: PersonOptions) =>
      withServices(surroundings, async (services) => {
        const person = await enrol(services, options);
        console.log(await services.get(AuthService).createSignInLink(person));
      }),
    );
}
