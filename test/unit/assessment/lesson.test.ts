import { settingsSchema } from '../../../shared/api';
import { planLesson } from '../../../shared/attempt';

const planOf = (lesson, items) => planLesson(settingsSchema.parse({ game: 'bublz', lesson }), items);

test.each([
  [{}, { questions: 8, testMinutes: 8, playMinutes: 20 }],
  [{ minutes: 20 }, { questions: 5, testMinutes: 6, playMinutes: 4 }],
  [{ minutes: 90 }, { questions: 12, testMinutes: 11, playMinutes: 64 }],
  [
    { testLength: 12, explain: false },
    { questions: 12, testMinutes: 9, playMinutes: 18 },
  ],
  [{ playMinutes: 30 }, { playMinutes: 30, totalMinutes: 50 }],
])('the lesson %j is planned as %j', (lesson, plan) => {
  expect(planOf(lesson)).toMatchObject(plan);
});

test('every length of lesson is filled exactly', () => {
  const lengths = Array.from({ length: 161 }, (_, i) => 20 + i);
  expect(lengths.map((minutes) => planOf({ minutes }).totalMinutes)).toEqual(lengths);
});

test("a teacher's own questions take their time from the play", () => {
  expect(planOf({}, 9 + 4)).toMatchObject({ playMinutes: 14, totalMinutes: 40 });
});

test.each([
  [{ minutes: 5 }, 'length in minutes must be a whole number from 20 to 180'],
  [{ testLength: 13 }, 'questions must be a whole number from 5 to 12'],
  [{ retentionDays: NaN }, 'retention test must be a whole number from 1 to 365'],
])('%j is refused with its cause', (lesson, words) => {
  expect(() => planOf(lesson)).toThrow(words);
});
