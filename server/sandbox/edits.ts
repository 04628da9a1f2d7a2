import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { LOCALES } from '../../shared/locale';
import { findLink, type Lms } from './lms';
import { Courses, Links, copyCourse, createLink, type SandboxCourse } from './store';
import { pathOf, requireTeacher, viewerOf } from './viewer';

const COLUMN_MAXIMUM = 100;

const ticked = z.string().optional().transform(Boolean);
const blankOr = <T>(schema: z.ZodType<T>) => z.preprocess((value) => value || null, schema.nullable());

const linkOptionsSchema = z.object({
  column: ticked,
  published: ticked,
  dueAt: blankOr(z.iso.datetime({ local: true }).transform((text) => new Date(`${text}Z`))),
  allowedAttempts: blankOr(z.coerce.number().int().min(1)),
});

const customSchema = z.object({ custom: z.string().max(2000) }).transform(({ custom }) => {
  const pairs = custom.split(';').map((pair) => /^([^=]+)=(.*)$/.exec(pair.trim()));
  return Object.fromEntries(pairs.filter((pair) => pair !== null).map(([, name, value]) => [name!, value!]));
});

/** What a teacher changes in the LMS itself. */
export function editRouter(lms: Lms): Router {
  /** Each edit ends on a course's page: the one that it gives, or else the same. */
  const edit =
    (
      change: (course: SandboxCourse, body: unknown, linkId: unknown) => Promise<SandboxCourse | void>,
    ): RequestHandler =>
    async (request, response) => {
      const viewer = requireTeacher(await viewerOf(lms, request));
      const course = (await change(viewer.course, request.body, request.params.link)) ?? viewer.course;
      response.redirect(303, pathOf(lms, { ...viewer, course }));
    };

  return Router()
    .post('/courses/:course/copy', edit(copyCourse))
    .post(
      '/courses/:course/state',
      edit(async ({ _id }, body) => {
        await Courses.updateOne(
          { _id },
          z.object({ state: z.enum(['published', 'unpublished', 'concluded']) }).parse(body),
        );
      }),
    )
    .post(
      '/courses/:course/language',
      edit(async ({ _id }, body) => {
        await Courses.updateOne({ _id }, z.object({ locale: z.enum(LOCALES) }).parse(body));
      }),
    )
    .post(
      '/courses/:course/links',
      edit(async ({ _id }, body) => {
        await createLink({
          course: _id,
          title: 'Link made by hand',
          custom: customSchema.parse(body),
          maximum: COLUMN_MAXIMUM,
        });
      }),
    )
    .post(
      '/courses/:course/links/:link',
      edit(async (course, body, linkId) => {
        const { _id, maximum } = await findLink(course, linkId);
        const { column, ...assignment } = linkOptionsSchema.parse(body ?? {});
        await Links.updateOne(
          { _id },
          { maximum: column ? (maximum ?? COLUMN_MAXIMUM) : null, ...(lms.mode.assignments && assignment) },
        );
      }),
    );
}
