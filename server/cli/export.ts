import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '../../shared/api';
import { fileNameOf, runExport } from '../exports/export';
import type { Export } from '../exports/record';
import { parseCode } from '../studies/codes';
import { Studies, type Study } from '../studies/model';
import { withDatabase } from './with-database';

interface Flags {
  format: ExportFormat;
  freeText?: true;
  out?: string;
}

async function studyNamed(wanted: string | undefined): Promise<Study> {
  const studies = await Studies.find().sort({ createdAt: 1 }).lean();
  const found = studies.filter(
    ({ _id, code, protocol }) =>
      wanted && (_id === wanted || code === parseCode(wanted) || protocol.title === wanted),
  );
  if (found.length === 1) return found[0]!;
  const problem = wanted
    ? `${found.length ? 'Several studies match' : 'No study matches'} "${wanted}". `
    : '';
  const list = studies.map(({ code, protocol }) => `\n  ${code}  ${protocol.title}`).join('');
  throw new Error(problem + (list ? `Name a study by its code:${list}` : 'There are no studies.'));
}

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** One line that is rewritten on a terminal, and a line for each tenth in a log. */
function progressPrinter(): (record: Export) => void {
  let tenths = 0;
  return ({ status, progress, bytes }) => {
    const line = status === 'running' ? `${Math.floor(progress * 100)}%, ${sizeOf(bytes)}` : '';
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
    else if (line && Math.floor(progress * 10) > tenths) console.error(line);
    tenths = Math.floor(progress * 10);
  };
}

/** Null for standard output. A device or a pipe is written to as it is, and never replaced. */
async function targetOf(name: string, out = '.'): Promise<{ file: string; draft: string | null } | null> {
  if (out === '-') {
    if (process.stdout.isTTY)
      throw new Error('An export is not for a terminal. Redirect it, or name a file.');
    return null;
  }
  const known = await stat(out).catch(() => null);
  const file = known?.isDirectory() || /[\\/]$/.test(out) ? path.join(out, name) : out;
  const folder = await stat(path.dirname(file)).catch(() => null);
  if (!folder?.isDirectory()) throw new Error(`There is no folder ${path.dirname(file)}.`);
  return { file, draft: known && !known.isFile() && !known.isDirectory() ? null : `${file}.part` };
}

/** The file gets its name only once it is whole. */
function exportStudy(wanted: string | undefined, { format, freeText, out }: Flags): Promise<void> {
  return withDatabase(async ({ url }) => {
    const study = await studyNamed(wanted);
    const target = await targetOf(fileNameOf(study, format), out);
    const stopping = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopping.abort());
    try {
      const { participants, bytes } = await runExport(study, {
        format,
        freeText: Boolean(freeText),
        via: 'command',
        url,
        open: () =>
          target ? createWriteStream(target.draft ?? target.file, { mode: 0o600 }) : process.stdout,
        onProgress: progressPrinter(),
        signal: stopping.signal,
      });
      if (target?.draft) await rename(target.draft, target.file);
      const who = `${participants} ${participants === 1 ? 'participant' : 'participants'}`;
      console.error(`Exported ${who}, ${freeText ? 'with' : 'without'} free text, in ${sizeOf(bytes)}.`);
      if (target) console.log(target.file);
    } catch (error) {
      if (target?.draft) await rm(target.draft, { force: true });
      throw new Error(
        `The export broke off: ${stopping.signal.aborted ? 'it was stopped.' : (error as Error).message}`,
      );
    }
  });
}

export function exportCommand(): Command {
  return new Command('export')
    .description('export a study’s data under pseudonyms')
    .argument('[study]', 'its code, id or title; leave it out to see the codes')
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).default('tables'))
    .option('--free-text', 'include comments, explanations and other answers in a learner’s own words')
    .option('-o, --out <path>', 'a file or a folder, or - for standard output')
    .action(exportStudy);
}
