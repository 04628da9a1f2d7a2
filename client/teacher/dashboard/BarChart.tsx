import { BarController, BarElement, CategoryScale, Chart, Legend, LinearScale, Tooltip } from 'chart.js';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Legend, Tooltip);
Chart.defaults.font.family = getComputedStyle(document.documentElement).fontFamily;
Chart.defaults.font.size = 13;
Chart.defaults.color = '#5a5680';

/** Dark and light, so that the two differ without colour too. */
const COLOURS = ['#4f3cc9', '#f2b13c'];

export interface BarChartProps {
  title: string;
  /** What the labels are, as a table's heading. */
  category: string;
  labels: string[];
  series: { label: string; values: (number | null)[] }[];
  max?: number;
  format(value: number | null): string;
  /** Shown in place of the chart while it has no value. */
  empty: string;
}

function Canvas({ title, labels, series, max, format }: BarChartProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const datasets = series.map(({ label, values }, i) => ({
      label,
      data: values,
      backgroundColor: COLOURS[series.length - 1 - i],
      borderRadius: 4,
      maxBarThickness: 44,
      minBarLength: 2,
    }));
    const chart = new Chart(canvas.current!, {
      type: 'bar',
      data: { labels, datasets },
      options: {
        animation: false,
        maintainAspectRatio: false,
        scales: {
          x: { grid: { display: false } },
          y: {
            beginAtZero: true,
            max,
            ticks: { maxTicksLimit: 6, precision: 0, callback: (value) => format(Number(value)) },
          },
        },
        plugins: {
          legend: { display: series.length > 1, labels: { boxWidth: 14 } },
          tooltip: { callbacks: { label: ({ dataset, parsed }) => `${dataset.label}: ${format(parsed.y)}` } },
        },
      },
    });
    return () => chart.destroy();
  }, [JSON.stringify([labels, series])]);
  return (
    <div class="chart">
      <canvas ref={canvas} role="img" aria-label={`${title}. The table below has the figures.`} />
    </div>
  );
}

export function BarChart(props: BarChartProps): VNode {
  const { title, category, labels, series, format, empty } = props;
  const hasValues = series.some(({ values }) => values.some((value) => value !== null));
  return (
    <section class="card">
      <h2>{title}</h2>
      {hasValues ? (
        <>
          <Canvas {...props} />
          <details>
            <summary class="fine-print">Show as a table</summary>
            <table>
              <thead>
                <tr>
                  <th>{category}</th>
                  {series.map(({ label }) => (
                    <th key={label}>{label}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {labels.map((label, i) => (
                  <tr key={i}>
                    <th scope="row">{label}</th>
                    {series.map(({ values }, column) => (
                      <td key={column}>{format(values[i] ?? null)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </>
      ) : (
        <p class="muted">{empty}</p>
      )}
    </section>
  );
}
