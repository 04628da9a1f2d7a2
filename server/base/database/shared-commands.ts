import mongoose, { type Model, type mongo } from 'mongoose';
import { findAll } from './find-all';
import { gathered } from './gather';

const DUPLICATE_KEY = 11000;

/** Reads a `projection` of a document by its id, sharing one query with other requests. Callers must not change it. */
export function sharedReader<Found>(
  model: Pick<Model<unknown>, 'collection'>,
  projection: mongo.Document,
  spacingMs?: number,
): (id: string) => Promise<Found | null> {
  return gathered(async (ids) => {
    const found = await findAll<mongo.Document>(model, { _id: { $in: ids } }, { projection });
    const byId = new Map(found.map((document) => [String(document._id), document as Found]));
    return ids.map((id) => byId.get(id) ?? null);
  }, spacingMs);
}

/** `insertOnce`, sharing one command and one commit of the journal with other requests. */
export function sharedInserter<Doc extends object>({
  collection,
}: Model<Doc>): (document: Doc) => Promise<boolean> {
  return gathered(async (documents) => {
    try {
      await collection.insertMany(documents, { ordered: false });
      return documents.map(() => true);
    } catch (error) {
      // With any other failure, or without the write concern, none of them is known to be stored.
      if (!(error instanceof mongoose.mongo.MongoBulkWriteError) || error.code !== DUPLICATE_KEY) throw error;
      const failures = [error.writeErrors].flat();
      if (error.result.getWriteConcernError() || failures.some(({ code }) => code !== DUPLICATE_KEY))
        throw error;
      const duplicates = new Set(failures.map(({ index }) => index));
      return documents.map((_, i) => !duplicates.has(i));
    }
  });
}
