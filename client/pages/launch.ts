// The script of the server's own small pages: a launch without cookies, and the end of registration.
import type { StorageTask } from '../../shared/api';
import '../ui/theme.css';

/** Canvas's mobile apps never answer. */
const ANSWER_LIMIT_MS = 2500;

/** LTI Client Side postMessages and postMessage Storage. Gives the reply's value, or null if there is none. */
function askPlatform(
  { target, origin, key }: StorageTask,
  subject: string,
  value?: string,
): Promise<string | null> {
  return new Promise((resolve) => {
    const messageId = crypto.randomUUID();
    addEventListener('message', ({ origin: from, data }) => {
      if (from !== origin || data?.message_id !== messageId || data.subject !== `${subject}.response`) return;
      resolve(data.error ? null : (data.value ?? ''));
    });
    setTimeout(() => resolve(null), ANSWER_LIMIT_MS);
    try {
      const store =
        target === '_parent' ? parent : (parent.frames as unknown as Record<string, Window>)[target]!;
      store.postMessage({ subject, message_id: messageId, key, value }, origin);
    } catch {
      resolve(null);
    }
  });
}

async function putProof(task: StorageTask, { value, next }: NonNullable<StorageTask['put']>): Promise<void> {
  if ((await askPlatform(task, 'lti.put_data', value)) === null)
    document.getElementById('fallback')!.hidden = false;
  else location.replace(next);
}

async function showProof(task: StorageTask): Promise<void> {
  const form = document.forms.namedItem('relaunch')!;
  form.proof.value = (await askPlatform(task, 'lti.get_data')) ?? '';
  // An empty value deletes the key. The LMS gives each tool little room.
  void askPlatform(task, 'lti.put_data', '');
  form.submit();
}

const taskBlock = document.getElementById('storage-task');
if (taskBlock) {
  const task: StorageTask = JSON.parse(taskBlock.textContent);
  void (task.put ? putProof(task, task.put) : showProof(task));
}

document.getElementById('close-registration')?.addEventListener('click', () => {
  (window.opener ?? parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*');
});
