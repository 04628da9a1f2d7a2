// A picture needs the session, which an `<img>` cannot send. So the page fetches each one, and keeps it.
import { picturesIn, type RichWording } from '../../shared/rich';
import { fetchRoute, noConnection } from './api';
import { persist } from './persist';

interface Load {
  /** Its address in the page, once it has come. */
  url?: string;
  /** Resolves at the first failure. The load goes on if that may pass. */
  failed: Promise<void>;
  ended: Promise<void>;
}

const loads = new Map<string, Load>();

let fetchPicture = (id: string): Promise<Response> => fetchRoute('GET /pictures/:id', { id, quiet: true });

/** For a page that is in no course. */
export const loadPicturesBy = (own: typeof fetchPicture): void => void (fetchPicture = own);

async function download(id: string): Promise<Blob> {
  const response = await fetchPicture(id);
  return response.blob().catch(() => Promise.reject(noConnection()));
}

export function loadPicture(id: string): Load {
  const known = loads.get(id);
  if (known) return known;
  let fail!: () => void;
  const load: Load = {
    failed: new Promise((resolve) => (fail = resolve)),
    ended: persist(() => download(id), fail).then(
      (blob) => void (load.url = URL.createObjectURL(blob)),
      () => {
        loads.delete(id);
        fail();
      },
    ),
  };
  loads.set(id, load);
  return load;
}

/** One after another, so that the first is there soonest. They can then be shown with no network. */
export async function preloadPictures(questions: { rich?: RichWording }[]): Promise<void> {
  for (const { id } of questions.flatMap(picturesIn)) await loadPicture(id).ended;
}
