import type { Model, QueryFilter, mongo } from 'mongoose';

/** More than any such read finds, so that the first reply also says that there is no more. */
const BATCH_SIZE = 20_000;

/** For a read that is made many times a second. It goes to the driver, without mongoose's casting. */
export async function findAll<Found extends mongo.Document>(
  { collection }: Pick<Model<unknown>, 'collection'>,
  filter: QueryFilter<NoInfer<Found>>,
  options: mongo.FindOptions,
): Promise<Found[]> {
  const cursor = collection.find<Found>(filter as mongo.Document, { batchSize: BATCH_SIZE, ...options });
  const found = await cursor.toArray();
  // The driver's Set of cursors keeps each until a full collection, and with it an index of every document read.
  Object.assign(cursor, { documents: null });
  return found;
}
