import type { Browser, BrowserContext, Page } from 'playwright-core';
import { serve, type Teammate, type TestServer } from '../../../apps/api/test/support/server';
import { launchBrowser } from '../../support/browser';
import { lastingToday } from '../../support/midnight';
import { DESKTOP } from './screens';
import { Faults } from './faults';
import { ingest, PRICES, type SessionPlan } from './sessions';

type Role = 'admin' | 'member';

/**
 * One server, one browser and two people for all the report pages. Each person keeps a window, and
 * moves within it as a link would, since loading the dashboard afresh costs more than most tests.
 */
export class Stage {
  server!: TestServer;
  people!: Record<Role, Teammate>;
  private browser!: Browser;
  private readonly contexts = new Map<Role, BrowserContext>();
  private readonly faults = new Faults();

  /** Registers its hooks in the present `describe`. */
  constructor() {
    beforeAll(async () => {
      [this.server, this.browser] = await Promise.all([serve(), launchBrowser()]);
      const { teammate, call } = this.server;
      this.people = { admin: await teammate('admin'), member: await teammate() };
      const settings = { timeZone: 'UTC', prices: PRICES };
      await call('PUT /api/v1/settings', await this.people.admin.browser(), settings);
    });
    afterEach(() => this.faults.throwIfAny());
    afterAll(async () => {
      await this.browser.close();
      await this.server.stop();
    });
  }

  /** Replaces all sessions with these, and closes the windows that remember the old ones. */
  async set(plans: Record<Role, SessionPlan[]>) {
    await lastingToday();
    for (const context of this.contexts.values()) await context.pages()[0]?.close();
    await this.server.sql('DELETE FROM sessions; DELETE FROM sources');
    for (const role of ['admin', 'member'] as const) {
      const token = this.people[role].shipToken.authorization.replace('Bearer ', '');
      await ingest(this.server.url, token, plans[role]);
    }
    await this.server.analyse();
  }

  async visit(path: string, as: Role = 'admin'): Promise<Page> {
    const [page] = this.contexts.get(as)?.pages() ?? [];
    if (!page) return this.load(path, as);
    await page.evaluate(`next.router.push(${JSON.stringify(path)})`);
    await page.waitForURL(path, { waitUntil: 'commit' });
    return page;
  }

  /** For a test that needs a new document. */
  async load(path: string, as: Role = 'admin'): Promise<Page> {
    const context = this.contexts.get(as) ?? (await this.signIn(as));
    const page = context.pages()[0] ?? (await context.newPage());
    await page.goto(path);
    return page;
  }

  /** The admin, in a new browser that prefers another language. The test closes its context. */
  async loadIn(locale: string, path: string): Promise<Page> {
    const page = await (await this.newContext('admin', locale)).newPage();
    await page.goto(path);
    return page;
  }

  private async signIn(role: Role) {
    const context = await this.newContext(role, DESKTOP.locale);
    this.contexts.set(role, context);
    return context;
  }

  private async newContext(role: Role, locale: string) {
    const context = await this.browser.newContext({
      ...DESKTOP,
      locale,
      baseURL: this.server.url,
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const [, name, value] = /^(.*?)=(.*)$/.exec((await this.people[role].browser()).cookie)!;
    await context.addCookies([{ name: name!, value: value!, url: this.server.url }]);
    context.on('page', (page) => this.faults.watch(page, '/absent/'));
    return context;
  }
}
