import { t } from '@burnwhy/messages';
import { BadGatewayException, Inject, Injectable, NotFoundException } from '@nestjs/common';
import { isAPIError } from 'better-auth/api';
import { fromNodeHeaders } from 'better-auth/node';
import type { IncomingHttpHeaders } from 'node:http';
import { BetterAuth, type Redirection, redirectionOf, SIGN_IN_PAGE } from '../auth/better-auth';
import { CONFIG, type Config } from '../config/config';
import { Admission } from './admission';
import { createRelyingParty, PROVIDER, type RelyingParty } from './relying-party';

@Injectable()
export class SingleSignOnService {
  private readonly party: RelyingParty | null;

  constructor(auth: BetterAuth, admission: Admission, @Inject(CONFIG) { signIn }: Config) {
    this.party = signIn.oidc && createRelyingParty(auth.options, signIn.oidc, admission);
  }

  /** The page to go on to is the provider's. */
  async start(next: string): Promise<Redirection> {
    const errorCallbackURL = `${SIGN_IN_PAGE}?${new URLSearchParams({ next }).toString()}`;
    const body = { provider: PROVIDER, callbackURL: next, errorCallbackURL };
    const { headers, response } = await this.api()
      .signInSocial({ body, returnHeaders: true })
      .catch((error: unknown) => {
        // A provider whose discovery failed is unknown, until a later attempt finds it.
        if (!isAPIError(error) || error.statusCode !== 404) throw error;
        throw new BadGatewayException(
          t('The single sign-on provider cannot be reached, or BURNWHY_OIDC_ISSUER is wrong.'),
        );
      });
    if (!response.url) throw new Error('Single sign-on gave no page to go to.');
    return { cookies: headers.getSetCookie(), page: response.url };
  }

  async finish(
    query: Record<string, string | undefined>,
    headers: IncomingHttpHeaders,
  ): Promise<Redirection> {
    const response = await this.api().callbackOAuth({
      method: 'GET',
      params: { id: PROVIDER },
      query,
      headers: fromNodeHeaders(headers),
      asResponse: true,
    });
    return redirectionOf(response);
  }

  private api(): RelyingParty {
    if (!this.party) throw new NotFoundException(t('This server has no single sign-on.'));
    return this.party;
  }
}
