import type { VNode } from 'preact';
import { PAGE_SIZE } from '../../../shared/api';

export function Pager({
  page,
  found,
  onPage,
}: {
  page: number;
  found: number;
  onPage(page: number): void;
}): VNode | null {
  if (found <= PAGE_SIZE && page === 1) return null;
  return (
    <p class="actions pager">
      <button class="button small" disabled={page === 1} onClick={() => onPage(page - 1)}>
        Previous
      </button>
      <span role="status">
        {(page - 1) * PAGE_SIZE + 1} to {Math.min(found, page * PAGE_SIZE)} of {found}
      </span>
      <button class="button small" disabled={page * PAGE_SIZE >= found} onClick={() => onPage(page + 1)}>
        Next
      </button>
    </p>
  );
}
