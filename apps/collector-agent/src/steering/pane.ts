import type { Screen } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { inert } from '@burnwhy/sessions/text';
import { randomUUID } from 'node:crypto';
import { runProgramAsync } from '../machine/programs';
import { digestOf } from '../sources/progress';
import { Refusal } from './refusal';
import type { Tmux } from './tmux';

const PANE_FORMAT = '#{pane_id} #{pane_tty} #{pane_in_mode} #{pane_synchronized} #{pane_input_off}';

// What moves while a dialog stands still. A command's own `5m` or space is none of it.
const FIGURE = String.raw`\d[\d.]*(?:[smh]|k? tokens)\b`;
const METER = new RegExp(`(?<=[(·↑↓] ?)(?: ?${FIGURE})+|(?:\\b${FIGURE} )+(?=·)`, 'g');
const SPINNER_OR_GAP = /[\s·•●⏺\u2720-\u273F\u2800-\u28FF]+/g;

export function screenOf(captured: string): Screen {
  const text = inert(captured).trimEnd();
  const still = text.replace(METER, '').replace(SPINNER_OR_GAP, ' ').trim();
  return { text, digest: digestOf(still) };
}

/** The terminal of a process, and whether what is typed there goes to it. */
async function terminalOf(pid: number): Promise<{ tty: string; isInFront: boolean }> {
  const columns = ['tty=', 'pgid=', 'tpgid=', 'stat='].flatMap((column) => ['-o', column]);
  const { ok, stdout, fault } = await runProgramAsync('ps', [...columns, '-p', String(pid)]);
  if (!ok) throw new Refusal(t("The agent's process could not be looked at: {fault}.", { fault }));
  const [tty, group, frontGroup, state = ''] = stdout.toString().trim().split(/\s+/);
  return { tty: `/dev/${tty}`, isInFront: group === frontGroup && !state.startsWith('T') };
}

/** A tmux pane that has just been seen to lead to one agent, and to nothing else. */
export class Pane {
  private constructor(
    private readonly tmux: Tmux,
    readonly id: string,
  ) {}

  /** Every server numbers its panes from %0, and a suspended agent leaves a shell in its place. */
  static async reach(tmux: Tmux, id: string, pid: number): Promise<Pane> {
    const [panes, terminal] = await Promise.all([
      tmux.run(['list-panes', '-a', '-F', PANE_FORMAT]),
      terminalOf(pid),
    ]);
    const rows = panes.split('\n').map((line) => line.split(' '));
    const [, tty, inMode, isSynchronized, isDeaf] = rows.find(([paneId]) => paneId === id) ?? [];
    if (tty !== terminal.tty) {
      throw new Refusal(
        t(
          'This session is in no pane of the tmux server that the board uses. Name its server with --tmux-socket.',
        ),
      );
    }
    if (!terminal.isInFront) {
      throw new Refusal(t('The agent is suspended, or another program has its terminal.'));
    }
    if (inMode !== '0')
      throw new Refusal(t('Its pane is in copy mode or a menu. Leave that first.'));
    if (isSynchronized === '1') {
      throw new Refusal(
        t('Its window has synchronize-panes on, so a key would reach other panes.'),
      );
    }
    if (isDeaf === '1') throw new Refusal(t('Input to its pane has been switched off in tmux.'));
    return new Pane(tmux, id);
  }

  async screen(): Promise<Screen> {
    return screenOf(await this.tmux.run(['capture-pane', '-p', '-t', this.id]));
  }

  async press(key: string): Promise<void> {
    await this.tmux.run(['send-keys', '-t', this.id, key]);
  }

  /** As one paste. The text goes by standard input, so tmux never parses it. */
  async paste(text: string): Promise<void> {
    const buffer = ['-b', `burnwhy-${randomUUID()}`];
    await this.tmux.run(['load-buffer', ...buffer, '-'], { input: text });
    // Without -r each new line would become Enter, for a program that takes no bracketed paste.
    await this.tmux.run(['paste-buffer', '-d', '-p', '-r', ...buffer, '-t', this.id]);
  }
}
