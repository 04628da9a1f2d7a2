import type { VNode } from 'preact';
import type { FactCell, GrandPrixSettings } from '../../../shared/games/grandprix';
import { Loaded } from '../../ui/Loaded';

/** The game's own 12 × 12 map, for a class or one learner. */
export function Facts({ map, options }: { map: FactCell[][]; options: unknown }): VNode {
  return (
    <section class="card fact-card">
      <h2>Fact map</h2>
      {map.flat().some(({ answers }) => answers > 0) ? (
        <Loaded load={() => import('../../games/grandprix/FactMap')}>
          {({ FactMap }) => <FactMap map={map} operation={(options as GrandPrixSettings).operation} />}
        </Loaded>
      ) : (
        <p class="nothing-yet">No fact has been answered in a race yet.</p>
      )}
    </section>
  );
}
