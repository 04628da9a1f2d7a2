/** A tool's metrics, by their names with labels, such as `playproof_undelivered_grades{state="waiting"}`. */
export async function metricsOf({ env }) {
  const text = await (await fetch(`http://127.0.0.1:${env.PLAYPROOF_METRICS_PORT}/metrics`)).text();
  const samples = [...text.matchAll(/^(\w.*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
