// Runs a program until this process's standard input closes. The system closes it however the parent
// ends, so the embedded database stops even after a SIGKILL.
import { spawn } from 'node:child_process';

const [program = '', ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: 'ignore' });
child.on('error', () => process.exit(127));
child.on('exit', (code) => process.exit(code ?? 1));
process.stdin.on('end', () => child.kill()).resume();
process.on('SIGTERM', () => child.kill());
