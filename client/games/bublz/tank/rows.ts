export interface Rows {
  radius: number;
  /** The centre of the place with this index, counted from 0. */
  place(index: number): [x: number, y: number];
}

const LARGEST_CELL = 54;
/** In cells: the gap after five in a row, and the gap between two blocks of rows. */
const [FIVE_GAP, BLOCK_GAP] = [0.3, 1.2];
const ROW_WIDTH = 10 + FIVE_GAP;

/** Lays `places` out in rows of ten, in as many blocks side by side as lets the bubbles be largest. */
export function layOutRows(places: number, width: number, height: number): Rows {
  const rows = Math.ceil(places / 10);
  const { cell, perBlock, across } = [1, 2, 3]
    .map((blocks) => {
      const perBlock = blocks === 1 ? rows : Math.max(5, Math.ceil(rows / blocks));
      const across = Math.ceil(rows / perBlock) * (ROW_WIDTH + BLOCK_GAP) - BLOCK_GAP;
      return {
        perBlock,
        across,
        cell: Math.min(LARGEST_CELL, width / (across + 0.6), height / (perBlock + 0.2)),
      };
    })
    .reduce((best, layout) => (layout.cell > best.cell * 1.15 ? layout : best));
  const [left, top] = [(width - across * cell) / 2, (height - Math.min(rows, perBlock) * cell) / 2];
  return {
    radius: Math.max(1, cell * 0.47),
    place(index) {
      const [row, column] = [Math.floor(index / 10), index % 10];
      const x = Math.floor(row / perBlock) * (ROW_WIDTH + BLOCK_GAP) + column + (column >= 5 ? FIVE_GAP : 0);
      return [left + (x + 0.5) * cell, top + ((row % perBlock) + 0.5) * cell];
    },
  };
}
