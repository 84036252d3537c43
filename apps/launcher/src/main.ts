import { runDemo } from './demo';
import { Failure } from './failure';
import { Supervisor } from './processes/supervisor';
import { runOnThisMachine } from './this-machine';

const launch = process.argv[2] === 'demo' ? runDemo : runOnThisMachine;
const supervisor = new Supervisor();

try {
  await Promise.race([launch(supervisor), supervisor.stopRequested]);
} catch (error) {
  // Ctrl-C reaches the children too, and a step that it cuts short has not failed.
  if (!supervisor.stopping) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = error instanceof Failure ? error.exitCode : 1;
  }
}

await supervisor.stopAll();
if (!process.exitCode) console.log('\nBurnwhy has stopped.');
