import type { VNode } from 'preact';
import { Tick } from '../../ui/fields';

export function CalmSwitch({ calm, onChange }: { calm: boolean; onChange(calm: boolean): void }): VNode {
  return <Tick label="Calm mode" note="(cubes stay still)" checked={calm} onChange={onChange} />;
}
