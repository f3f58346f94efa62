import { median, type Row, type Timing } from "./measure.ts";

const NAME_WIDTH = 46;

function figure(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

/** The median, and half the range of the runs as a share of it. */
function formatTiming({ ms, peakMb }: Timing): string {
  const spread = (Math.max(...ms) - Math.min(...ms)) / 2 / median(ms) * 100;
  const memory = peakMb ? `  ${figure(peakMb)} MB peak` : "";
  return `${figure(median(ms)).padStart(7)} ms ±${
    spread.toFixed(0).padStart(2)
  }%${memory}`;
}

/** A row, then a line for each of its rivals. */
export function formatRow(row: Row, earlier?: Row): string {
  const time = median(row.ms);
  const remarks = [
    ...(row.work ?? []).map(([amount, unit]) =>
      `${figure(amount / time * 1000)} ${unit}/s`
    ),
    row.target && `target: ${row.target}`,
    earlier && `${figure(time / median(earlier.ms))}x the saved time`,
  ];
  const lines = [[
    `  ${row.name}`.padEnd(NAME_WIDTH),
    formatTiming(row),
    ...remarks,
  ]];
  for (const rival of row.rivals ?? []) {
    const ratio = median(rival.ms) / time;
    lines.push([
      `    ${rival.name}`.padEnd(NAME_WIDTH),
      formatTiming(rival),
      ratio >= 1
        ? `fobake is ${figure(ratio)}x as fast`
        : `fobake takes ${figure(1 / ratio)}x as long`,
    ]);
  }
  return lines.map((cells) => cells.filter(Boolean).join("  ")).join("\n");
}
