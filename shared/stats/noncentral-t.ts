import gammaln from '@stdlib/math-base-special-gammaln';
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';

/** A normal tail beyond this many SDs is below 1e-17. */
const TAIL = 8.5;
const STEPS = 400;
const MAX_GUESSES = 60;
const PRECISION = 1e-10;

function simpson(f: (x: number) => number, from: number, to: number): number {
  if (to <= from) return 0;
  const step = (to - from) / STEPS;
  let total = f(from) + f(to);
  for (let i = 1; i < STEPS; i++) total += (i % 2 ? 4 : 2) * f(from + i * step);
  return (total * step) / 3;
}

/**
 * For t ≥ 0: the integral of Φ(t·s − noncentrality) over the density of s = √(χ²(df) / df). With a large t,
 * Φ climbs from 0 to 1 within a sliver of that density, so the climb gets a grid of its own.
 */
function cdf(t: number, df: number, noncentrality: number): number {
  if (t === 0) return normalCdf(-noncentrality, 0, 1);
  const logScale = Math.LN2 + (df / 2) * Math.log(df / 2) - gammaln(df / 2);
  const density = (s: number): number =>
    Math.exp(logScale + (df === 1 ? 0 : (df - 1) * Math.log(s)) - (df * s * s) / 2);
  const reach = TAIL / Math.sqrt(df);
  const within = (s: number): number => Math.min(Math.max(s, 0, 1 - reach), 1 + reach);
  const [foot, top] = [within((noncentrality - TAIL) / t), within((noncentrality + TAIL) / t)];
  const climb = simpson((s) => density(s) * normalCdf(t * s - noncentrality, 0, 1), foot, top);
  return climb + simpson(density, top, 1 + reach);
}

const logit = (p: number): number => Math.log(p / (1 - p));

/**
 * The CDF falls as the noncentrality grows, and its logit is nearly a line, so a few secants find the root.
 * A secant that leaves the bracket gives way to bisection.
 */
function noncentralityAt(probability: number, t: number, df: number): number {
  const spread = 1 + t / Math.sqrt(df);
  let [low, high] = [t - TAIL * spread, t + TAIL * spread];
  let last = { at: t, miss: -logit(probability) };
  let at = t - (logit(probability) / 2) * Math.sqrt(1 + t ** 2 / (2 * df));
  for (let i = 0; i < MAX_GUESSES && Math.abs(at - last.at) > PRECISION * spread; i++) {
    const miss = logit(Math.min(1, cdf(t, df, at))) - logit(probability);
    if (miss > 0) low = at;
    else high = at;
    const secant = at - (miss * (at - last.at)) / (miss - last.miss);
    const usable = Number.isFinite(last.miss) && secant >= low && secant <= high;
    [last, at] = [{ at, miss }, usable ? secant : (low + high) / 2];
  }
  return at;
}

/** The 95% interval for the noncentrality of an observed `t`. */
export function noncentralityInterval(t: number, df: number): [low: number, high: number] {
  const [low, high] = [noncentralityAt(0.975, Math.abs(t), df), noncentralityAt(0.025, Math.abs(t), df)];
  return t < 0 ? [-high, -low] : [low, high];
}
