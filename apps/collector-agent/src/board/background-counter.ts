import { fork, type ChildProcess } from 'node:child_process';
import type { AnalysisOptions } from '../history/choose-session';
import type { Answer, Question } from './counter';

export interface Request {
  options: AnalysisOptions;
  question: Question;
}

export type Response = { answer: Answer } | { fault: string };

/** Asks a `Counter` in a process of its own, so that no poll waits for it. One question at a time. */
export class BackgroundCounter {
  private child: ChildProcess | null = null;
  private settle: ((response: Response) => void) | null = null;

  constructor(private readonly options: AnalysisOptions) {}

  answer(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.settle = (response) =>
        'answer' in response ? resolve(response.answer) : reject(new Error(response.fault));
      (this.child ??= this.start()).send({ options: this.options, question } satisfies Request);
    });
  }

  close(): void {
    this.child?.kill();
  }

  private start(): ChildProcess {
    // The build puts that bundle beside this one.
    const child = fork(new URL('counter-process.js', import.meta.url), {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const lose = (fault: string): void => {
      if (this.child !== child) return;
      this.child = null;
      this.settle?.({ fault });
    };
    return child
      .on('message', (response: Response) => this.settle?.(response))
      .on('error', ({ message }) => lose(message))
      .on('exit', (code, signal) => lose(`The process that counts ended (${signal ?? code}).`));
  }
}
