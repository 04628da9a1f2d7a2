// The script of the sandbox LMS's pages: what a real LMS does in the browser.
import '../ui/theme.css';
import './sandbox.css';

document.querySelector<HTMLFormElement>('form[data-submit]')?.submit();
document.querySelector<HTMLAnchorElement>('a[data-follow]')?.click();

document.querySelector<HTMLSelectElement>('#view-as')?.addEventListener('change', (event) => {
  const url = new URL(location.href);
  url.searchParams.set('as', (event.target as HTMLSelectElement).value);
  location.assign(url);
});

const resizable = document.querySelector<HTMLIFrameElement>('iframe[data-resizes]');
const stored = document.querySelector('[data-storage]') && new Map<string, string>();

addEventListener('message', ({ data, origin, source }) => {
  const { subject, message_id, key, value, height } = data ?? {};
  if (subject === 'lti.frameResize' && resizable && source === resizable.contentWindow)
    resizable.style.height = `${Number(height)}px`;
  if (!stored || (subject !== 'lti.put_data' && subject !== 'lti.get_data')) return;
  // Each origin has its own keys.
  const ownKey = `${origin} ${key}`;
  if (subject === 'lti.put_data') stored.set(ownKey, value);
  source?.postMessage(
    { subject: `${subject}.response`, message_id, key, value: stored.get(ownKey) || null },
    { targetOrigin: origin },
  );
});
