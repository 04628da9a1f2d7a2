import type { ComponentChildren, VNode } from 'preact';
import { Heading } from './Heading';

export function Notice({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="notice card">
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}
