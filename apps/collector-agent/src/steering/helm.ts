import type { Controls, KeyPress, Screen, Typing } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry } from '../board/live-board';
import { processOf } from '../board/roll-call';
import { controlsOf } from './controls';
import { Pane } from './pane';
import { Refusal } from './refusal';
import type { Tmux } from './tmux';

/** An Enter that comes hard on a paste is taken for a part of it. */
const AFTER_PASTE_MS = 150;
/** An agent needs a moment to say that a key has changed its state. */
const ECHO_MS = 2000;

const changed = (): Refusal =>
  new Refusal(t('The session has changed since its card was drawn, so nothing was typed.'));

interface Target {
  entry: Entry;
  controls: Controls;
}

/** Types into sessions, one request at a time, and only into the state that the person saw. */
export class Helm {
  private queue: Promise<unknown> = Promise.resolve();
  private lastPress = { into: '', at: -Infinity };

  /** `find` looks at the session anew each time. */
  constructor(
    private readonly tmux: Tmux,
    private readonly find: (id: string) => Entry | undefined,
  ) {}

  async screenOf(id: string): Promise<Screen> {
    return (await this.paneOf(this.targetOf(id))).screen();
  }

  press(id: string, { key, stamp, screen }: KeyPress): Promise<void> {
    return this.inTurn(async () => {
      const target = this.targetOf(id, stamp);
      const keys = { ...target.entry.dialect.live?.keys, enter: 'Enter', escape: 'Escape' };
      const name = target.controls.keys.includes(key) ? keys[key] : undefined;
      if (name === undefined)
        throw new Refusal(t('"{key}" means nothing to this session now.', { key }));

      const pane = await this.paneOf(target);
      const isDialog = target.entry.session.state === 'needs-you';
      if (isDialog && (await pane.screen()).digest !== screen) {
        throw new Refusal(t('Its terminal no longer shows what you saw, so nothing was typed.'));
      }
      const into = `${stamp} ${isDialog ? screen : ''}`;
      if (into === this.lastPress.into && performance.now() - this.lastPress.at < ECHO_MS) {
        throw new Refusal(t('A key has just been pressed in this state, so no second one was.'));
      }
      // Asking tmux took time.
      this.targetOf(id, stamp);
      await pane.press(name);
      this.lastPress = { into, at: performance.now() };
    });
  }

  type(id: string, { text, stamp }: Typing): Promise<void> {
    return this.inTurn(async () => {
      const target = this.targetOf(id, stamp);
      if (!target.controls.takesText) {
        throw new Refusal(t('The session is showing a dialog. Answer that first.'));
      }
      const pane = await this.paneOf(target);
      this.targetOf(id, stamp);
      await pane.paste(text);
      await sleep(AFTER_PASTE_MS);
      await this.submit(id, pane).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        throw new Refusal(
          t('The text was pasted, but the session then changed. Enter was not pressed.'),
        );
      });
    });
  }

  private async submit(id: string, pastedInto: Pane): Promise<void> {
    const pane = await this.paneOf(this.targetOf(id));
    // A session that is open twice follows whichever process stirred last.
    if (pane.id !== pastedInto.id || !this.targetOf(id).controls.takesText) throw changed();
    await pane.press('Enter');
  }

  private targetOf(id: string, stamp?: string): Target {
    const entry = this.find(id);
    const controls = entry && controlsOf(entry);
    if (!entry || !controls) {
      throw new Refusal(t('This session has ended, or is in no tmux pane that it has named.'));
    }
    if (stamp !== undefined && stamp !== controls.stamp) throw changed();
    return { entry, controls };
  }

  private paneOf({ entry }: Target): Promise<Pane> {
    const running = processOf(entry.presence);
    if (!running?.pane) throw changed();
    return Pane.reach(this.tmux, running.pane, running.pid);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
