import type { Machine } from '@burnwhy/normalize';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, isAbsolute } from 'node:path';
import type { Folders } from '../machine/folders';
import { commandIn } from '../machine/own-package';
import { thisMachine } from '../machine/stores';
import { readJsonFile, writeJsonFile, writeTextFile } from '../state/json-file';
import { serviceFiles, settingsSchema, type ServiceFiles, type ServiceSettings } from './files';
import { launchd } from './launchd';
import type { Launch, ServiceManager } from './manager';
import { startScriptOf } from './start-script';
import { systemd } from './systemd';
import { taskScheduler } from './task-scheduler';
import { variablesToKeep } from './variables';

function managerFor(machine: Machine, { folder }: ServiceFiles): ServiceManager {
  if (machine.platform === 'win32') return taskScheduler(machine, folder);
  return machine.platform === 'darwin' ? launchd(machine) : systemd(machine);
}

/** This account's background shipper. */
export class Service {
  readonly files: ServiceFiles;
  readonly manager: ServiceManager;

  constructor(
    folders: Folders,
    private readonly machine: Machine = thisMachine(),
  ) {
    this.files = serviceFiles(folders);
    this.manager = managerFor(machine, this.files);
  }

  /** Null when no service was installed for these folders. */
  get settings(): ServiceSettings | null {
    return readJsonFile(this.files.settings, settingsSchema);
  }

  /** Writes all that the service is started from, and starts nothing. */
  define(node: string, root: string): ServiceSettings {
    const { files, manager, machine } = this;
    const variables = variablesToKeep(machine.env);
    const settings: ServiceSettings = { format: 1, node, root, variables };
    const launch = this.launchOf(settings);
    const definition = manager.definitionOf(launch);

    writeJsonFile(files.settings, settings);
    if (machine.platform !== 'win32') {
      const folders = machine.env.PATH?.split(delimiter).filter(isAbsolute) ?? [];
      const surroundings = { home: machine.home, searchPath: folders.join(delimiter) };
      writeTextFile(files.startScript, startScriptOf(launch, surroundings), 0o700);
    }
    mkdirSync(dirname(manager.file), { recursive: true });
    writeFileSync(manager.file, definition, { mode: 0o644 });
    return settings;
  }

  /** False when the definition is gone, was edited, or was written for other folders. */
  isDefinedBy(settings: ServiceSettings): boolean {
    const { file } = this.manager;
    const wanted = this.manager.definitionOf(this.launchOf(settings));
    return existsSync(file) && wanted.equals(readFileSync(file));
  }

  /** After that package was replaced. The variables stay as they were saved. */
  async restartIfFrom(root: string): Promise<boolean> {
    if (this.settings?.root !== root || !this.manager.isEnabled()) return false;
    await this.manager.start();
    return true;
  }

  async remove(): Promise<void> {
    await this.manager.remove();
    rmSync(this.files.folder, { recursive: true, force: true });
  }

  private launchOf({ node, root }: ServiceSettings): Launch {
    const { settings: settingsFile, startScript } = this.files;
    return { node, command: commandIn(root), settingsFile, startScript };
  }
}
