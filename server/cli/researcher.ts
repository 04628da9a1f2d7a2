import { Command } from 'commander';

export function researcherCommand(): Command {
  return new Command('researcher');
}
