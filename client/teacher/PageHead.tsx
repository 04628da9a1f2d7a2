import type { VNode } from 'preact';
import { Heading } from '../ui/Heading';
import { Icon } from '../ui/Icon';

/** The title of a page that opens from the dashboard, and the way back. */
export function PageHead({ title, onBack }: { title: string; onBack(): void }): VNode {
  return (
    <header class="staff-head">
      <Heading>{title}</Heading>
      <button class="button small" onClick={onBack}>
        <Icon name="back" /> Back to the results
      </button>
    </header>
  );
}
