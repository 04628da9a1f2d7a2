import type { mongo } from 'mongoose';

const GROUP_SIZE = 200;

type OlderShare = Record<string, unknown[] | string>;

const asText = (path: string, share: OlderShare = {}): [string, string][] =>
  Object.entries(share).flatMap(([part, rows]) =>
    typeof rows === 'string' ? [] : [[`${path}.${part}`, JSON.stringify(rows)]],
  );

/** Each part of an attempt's share, and of a term's archive, was a list of rows. It becomes that list's JSON. */
export async function storeSharesAsText(db: mongo.Db): Promise<void> {
  const attempts = db.collection('attempts');
  const projection = { share: 1, 'archive.share': 1 };
  const older = attempts.find({ share: { $exists: true } }, { projection, batchSize: GROUP_SIZE });
  while (await older.hasNext()) {
    const updates = older.readBufferedDocuments().flatMap(({ _id, share, archive }) => {
      const $set = Object.fromEntries([
        ...asText('share', share),
        ...asText('archive.share', archive?.share),
      ]);
      return Object.keys($set).length > 0 ? [{ updateOne: { filter: { _id }, update: { $set } } }] : [];
    });
    if (updates.length > 0) await attempts.bulkWrite(updates);
  }
}
