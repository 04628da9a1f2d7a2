import type { VNode } from 'preact';
import type { Invitation } from '../../shared/api';
import { Loaded } from '../ui/Loaded';
import { locale } from '../ui/locale';
import { readInvitation } from './api';
import { t } from './messages';
import './study.css';

export function WithdrawalCode({ volunteer, enrolled }: Invitation): VNode | null {
  if (!volunteer || !enrolled) return null;
  return (
    <p class="own-words">
      {t.volunteer.keep(`${location.host}/playtest/withdraw`)}
      <br />
      <strong class="withdrawal-code">{volunteer.withdrawalCode}</strong>
    </p>
  );
}

/** Ends a volunteer's visit. The next one takes this page's place in the history, so Back does not return to it. */
export function Farewell(): VNode {
  return (
    <Loaded load={readInvitation}>
      {(invitation) => (
        <div class="page">
          <section class="card consent">
            {invitation.enrolled && <h2>{t.volunteer.title}</h2>}
            <WithdrawalCode {...invitation} />
            {invitation.volunteer?.link && (
              <p>
                <button
                  class="button"
                  onClick={() => location.replace(`${invitation.volunteer!.link}?lang=${locale}`)}
                >
                  {t.volunteer.next}
                </button>
              </p>
            )}
          </section>
        </div>
      )}
    </Loaded>
  );
}
