const PROFILE_BYTES = 200_000_000;

/** Gives MongoDB's own record of each operation on `db` while `job` ran. */
export async function profiled(db, job) {
  await db.dropCollection('system.profile').catch(() => {});
  await db.createCollection('system.profile', { capped: true, size: PROFILE_BYTES });
  await db.command({ profile: 2 });
  await job().finally(() => db.command({ profile: 0 }));
  return db.collection('system.profile').find().toArray();
}

export const collectionOf = ({ ns }) => ns.slice(ns.indexOf('.') + 1);

/** An operation without its values, such as `find log {attempt, position}`. */
export function shapeOf(operation) {
  const { op, command, originatingCommand = command } = operation;
  const { filter, query, q, pipeline } = originatingCommand;
  const verb = ['update', 'remove', 'insert'].includes(op) ? op : Object.keys(originatingCommand)[0];
  const fields = Object.keys(filter ?? query ?? q ?? pipeline?.[0]?.$match ?? {});
  return `${verb} ${collectionOf(operation)} {${fields.join(', ')}}`;
}
