import { RESULTS_PLACE } from '../../../shared/api';
import { ApiError, Html, html } from '../../base/http';
import { packageVersion } from '../../base/package';
import { hashOf, type Study } from '../studies';
import { analysisWords, sampleWords } from './analysis';
import { assignmentWords, conditionWords, designWords } from './design';
import { consentWords, measureWords } from './measures';
import { entriesIn, type Covering, type Entry, type Words } from './words';

const STYLE = new Html(`<style>
@page { margin: 2cm; }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #111; font: 11pt/1.45 Georgia, serif; overflow-wrap: anywhere; }
h1 { margin: 0.2rem 0; font-size: 1.6rem; line-height: 1.2; }
h2 { margin: 1.5rem 0 0.5rem; border-bottom: 1px solid #888; font-size: 1.15rem; break-after: avoid; }
p, dl, dd { margin: 0; }
dl > div { margin-bottom: 0.45rem; }
dt { font-weight: bold; break-after: avoid; }
ol, ul { margin: 0.15rem 0; padding-left: 1.8rem; }
li { break-inside: avoid; }
code { font-size: 9pt; }
.text, li p { white-space: pre-line; }
.note { color: #444; font-size: 0.9em; }
.results p { margin: 0.4rem 0; }
.exhibit { margin: 1rem 0; break-inside: avoid; }
.caption { break-after: avoid; }
img { max-width: 100%; height: auto; }
table { width: 100%; margin: 0.3rem 0; font: 9pt/1.3 Arial, Helvetica, sans-serif; }
table.figures { border-collapse: collapse; border-top: 1px solid #111; border-bottom: 1px solid #111; }
.figures th, .figures td { padding: 3pt 4pt; font-weight: normal; text-align: left; vertical-align: top; overflow-wrap: break-word; }
.figures thead th { border-bottom: 1px solid #111; font-weight: bold; }
.figures tbody th { width: 22%; }
table.flow { margin: 0; table-layout: fixed; text-align: center; }
td.box { padding: 4pt; border: 1px solid #111; vertical-align: top; }
@media screen { .exhibit { overflow-x: auto; } }
@media print, (min-width: 36rem) { dl > div { display: grid; grid-template-columns: 10.5rem minmax(0, 1fr); gap: 0.75rem; } }
@media print { body { max-width: none; margin: 0; padding: 0; } }
</style>`);

const inUtc = (time: Date): string => `${time.toISOString().slice(0, 19).replace('T', ' ')} UTC`;

function freezingEntries(study: Study, hash: string): Entry[] {
  const { frozenAt, frozenBy, revision, awaitsFirst } = study;
  const how =
    frozenBy === 'researcher'
      ? 'The researcher froze it before anyone had enrolled.'
      : 'It froze as the first learner enrolled, before their first test.';
  const now = awaitsFirst ? 'Nobody had enrolled yet.' : 'Enrolment had begun, so data may have been seen.';
  return [
    ['Frozen', `${inUtc(frozenAt!)} by the server’s clock, at revision ${revision}. ${how}`],
    ['This copy', `Made ${inUtc(new Date())} by Playproof ${packageVersion}. ${now}`],
    ['SHA-256', html`<code>${hash}</code>`],
    [
      'To check it',
      html`Run <code>sha256sum frozen.json</code> in an export of the study’s tables. That file is the frozen
        protocol, which this document puts into words. Every export repeats the hash.`,
    ],
  ];
}

function line(entry: Entry): Html | false {
  if (!entry) return false;
  const [term, text] = entry;
  const body = text instanceof Html ? html`<dd>${text}</dd>` : html`<dd class="text" dir="auto">${text}</dd>`;
  return html`<div>
    <dt>${term}</dt>
    ${body}
  </div>`;
}

const section = (heading: string, entries: Entry[]): Html =>
  html`<h2>${heading}</h2>
    <dl>${entries.map(line)}</dl>`;

/** The frozen protocol in words: how it was frozen, and a section for each of its parts. */
function sectionsOf(study: Study): { freezing: Html; sections: Html[] } {
  const [{ protocol, testsAssigned = false }, hash] = [study, hashOf(study)];
  if (!hash) throw new ApiError(409, 'NOT_FROZEN', 'Freeze the protocol first. Until then it can change.');
  const about: Words<'title' | 'purpose' | 'contact'> = {
    // It heads the document.
    title: [],
    purpose: [['Purpose', protocol.purpose]],
    contact: [['Contact', protocol.contact]],
  };
  const parts = {
    'The study': about,
    Design: designWords(protocol),
    Conditions: conditionWords(protocol),
    Assignment: assignmentWords(protocol),
    Measures: measureWords(protocol, testsAssigned),
    'Sample and power': sampleWords(protocol),
    Analysis: analysisWords(protocol),
    Consent: consentWords(protocol),
  };
  const sections = Object.entries(parts satisfies Covering<typeof parts>).map(([heading, words]) =>
    section(heading, entriesIn<string>(words)),
  );
  return { freezing: section('Freezing', freezingEntries(study, hash)), sections };
}

/** One HTML file, which runs and loads nothing. */
function framed({ protocol }: Study, kind: string, body: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        <title>${protocol.title}: ${kind}</title>
        ${STYLE}
      </head>
      <body>
        <main>
          <p class="note">${kind}</p>
          <h1 dir="auto">${protocol.title}</h1>
          ${body}
        </main>
      </body>
    </html>`.markup;
}

export function registrationOf(study: Study): string {
  const { freezing, sections } = sectionsOf(study);
  return framed(study, 'Study protocol for pre-registration', html`${freezing} ${sections}`);
}

/** The methods are the words that were pre-registered. The researcher's page draws the results into their place. */
export function methodsOf(study: Study): string {
  const { freezing, sections } = sectionsOf(study);
  const results = html`<div class="results">${new Html(RESULTS_PLACE)}</div>`;
  return framed(study, 'Methods and results', html`${sections} ${results} ${freezing}`);
}
