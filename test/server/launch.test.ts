import { generateKeyPairSync } from 'node:crypto';
import { SignJWT, UnsecuredJWT, decodeJwt } from 'jose';
import { CLAIM, ROLE_PREFIX } from '../../config/lti';
import { keepSigningKey } from '../../server/database/secrets';
import { loginFields, signClaims } from '../../server/sandbox/messages';
import { beginLaunch, dashboardOf, launch, launchPage, postForm, readPage } from '../support/launch';
import { USER, addActivity, requestsTo, startLms, stopEveryLms } from '../support/lms';
import { useTool } from '../support/tool';

const tool = useTool();
afterAll(stopEveryLms);

const nowS = () => Math.floor(Date.now() / 1000);
const strangersKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;

/** A page for people: what happened and what to do, with no session, no JSON and no stack. */
function expectFailurePage(page, code) {
  expect([page.code, page.boot]).toEqual([code, null]);
  expect(page.status).toBeGreaterThanOrEqual(400);
  expect(page.headers.get('content-type')).toMatch(/^text\/html/);
  expect(page.html).toMatch(/<h1>[^<]+<\/h1>\s*<p>[^<]*(course|teacher|administrator)/);
  expect(page.html).not.toMatch(/\bat .*:\d+:\d+|node_modules|\{"/);
}

describe.each(['canvas', 'moodle'])('from an LMS like %s', (mode) => {
  let activity;
  beforeAll(async () => (activity = await addActivity(await startLms(tool, mode))));
  const signWith = (alg, key) => (claims) =>
    new SignJWT(claims).setProtectedHeader({ alg, kid: activity.lms.key.kid }).sign(key());

  test('a launch gives a session in the page, and none in a URL or a cookie', async () => {
    const { login, finish } = await beginLaunch(activity);
    expect(login.headers.get('set-cookie')).toMatch(
      /^__Host-.*HttpOnly; Secure; Partitioned; SameSite=None$/,
    );
    const page = await finish();
    expect(page).toMatchObject({ status: 200, boot: { role: 'learner', purpose: 'open' } });
    expect([...page.headers.values()].join()).not.toContain(page.boot.session);
    expect(page.headers.get('content-security-policy')).toContain(`frame-ancestors ${activity.lms.base};`);
  });

  test.each([
    ['another issuer', () => ({ iss: 'https://other.example' }), 'WRONG_ISSUER'],
    ['another audience', () => ({ aud: 'another-tool' }), 'WRONG_AUDIENCE'],
    [
      'another authorised party',
      () => ({ aud: [activity.lms.clientId, 'other'], azp: 'other' }),
      'WRONG_AUDIENCE',
    ],
    ['a query operator for an audience', () => ({ aud: { $ne: null } }), 'WRONG_AUDIENCE'],
    ['another nonce', () => ({ nonce: 'made-up' }), 'WRONG_NONCE'],
    ['no nonce', () => ({ nonce: undefined }), 'WRONG_NONCE'],
    ['another version', () => ({ [CLAIM.version]: '1.1.0' }), 'WRONG_VERSION'],
    [
      'another version, just after it expired',
      () => ({ [CLAIM.version]: '1.1.0', exp: nowS() - 5 }),
      'WRONG_VERSION',
    ],
    ['another deployment', () => ({ [CLAIM.deployment]: '99' }), 'UNKNOWN_DEPLOYMENT'],
    ['no deployment', () => ({ [CLAIM.deployment]: undefined }), 'BAD_TOKEN'],
    ['no link', () => ({ [CLAIM.resourceLink]: undefined }), 'BAD_TOKEN'],
    ['an unknown message type', () => ({ [CLAIM.messageType]: 'LtiOther' }), 'BAD_TOKEN'],
    ['no user', () => ({ sub: undefined }), 'NO_USER'],
    ['no expiry', () => ({ exp: undefined }), 'BAD_TOKEN'],
    ['an expiry five minutes ago', () => ({ iat: nowS() - 360, exp: nowS() - 300 }), 'TOKEN_EXPIRED'],
    ['a date ten minutes ahead', () => ({ iat: nowS() + 600, exp: nowS() + 660 }), 'TOKEN_EXPIRED'],
    ['a date an hour ago', () => ({ iat: nowS() - 3600, exp: nowS() + 60 }), 'TOKEN_EXPIRED'],
  ])('a token with %s is refused', async (_name, claims, code) => {
    expectFailurePage(await launchPage(activity, USER.student, { claims: claims() }), code);
  });

  test.each([
    ['signed by a stranger', signWith('RS256', () => strangersKey), 'WRONG_SIGNATURE'],
    [
      'signed by a stranger, just after it expired',
      (claims) => signWith('RS256', () => strangersKey)({ ...claims, exp: nowS() - 5 }),
      'WRONG_SIGNATURE',
    ],
    ['signed with RS512', signWith('RS512', () => activity.lms.key.privateKey), 'WRONG_ALGORITHM'],
    [
      'signed with the public key as a secret',
      signWith('HS256', () => Buffer.from(activity.lms.key.publicJwk.n)),
      'WRONG_ALGORITHM',
    ],
    ['not signed', (claims) => new UnsecuredJWT(claims).encode(), 'WRONG_ALGORITHM'],
    ['that is no token', () => 'nonsense', 'BAD_TOKEN'],
  ])('a token %s is refused', async (_name, sign, code) => {
    expectFailurePage(await launchPage(activity, USER.student, { sign }), code);
  });

  test.each([
    ['from a clock 30 s ahead', () => ({ iat: nowS() + 30, nbf: nowS() + 30, exp: nowS() + 90 })],
    ['that expired 10 s ago by our clock', () => ({ iat: nowS() - 70, exp: nowS() - 10 })],
    ['made when the page loaded, five minutes ago', () => ({ iat: nowS() - 300, exp: nowS() + 3300 })],
    [
      'with a list of audiences',
      () => ({ aud: ['other', activity.lms.clientId], azp: activity.lms.clientId }),
    ],
  ])('a token %s is accepted', async (_name, claims) => {
    expect((await launchPage(activity, USER.student, { claims: claims() })).status).toBe(200);
  });

  test('a token works once, even when it is posted many times at once, or under a new login', async () => {
    const { finish } = await beginLaunch(activity);
    let token;
    const sign = (claims) => (token ??= signClaims(activity.lms, claims));
    const pages = await Promise.all([1, 2, 3, 4].map(() => finish({ sign })));
    expect(pages.map(({ code }) => code ?? 'launched').sort()).toEqual([
      'LOGIN_USED',
      'LOGIN_USED',
      'LOGIN_USED',
      'launched',
    ]);
    expectFailurePage(await launchPage(activity, USER.student, { sign }), 'WRONG_NONCE');
  });

  test('two launches under way in one browser both work, but neither in another browser', async () => {
    const [first, second] = [await beginLaunch(activity), await beginLaunch(activity)];
    for (const cookie of ['', second.cookie, first.cookie.replace(/=.*/, '=guess')]) {
      expectFailurePage(await first.finish({ cookie }), 'OTHER_BROWSER');
    }
    const cookie = `${first.cookie}; ${second.cookie}`;
    expect([(await second.finish({ cookie })).status, (await first.finish({ cookie })).status]).toEqual([
      200, 200,
    ]);
  });

  test('keys are cached, fetched again when the LMS rotates them, and a failure to fetch them is explained', async () => {
    const own = await addActivity(await startLms(tool, mode));
    const fetches = () => requestsTo(own.lms, own.lms.mode.paths.keys).length;
    for (let i = 0; i < 3; i++) await launch(own);
    expect(fetches()).toBe(1);

    own.lms.key = await keepSigningKey('rotated-key');
    own.lms.intercept = (_request, response) => response.sendStatus(503);
    expectFailurePage(await launchPage(own), 'KEYS_UNREACHABLE');
    own.lms.intercept = null;
    for (let i = 0; i < 2; i++) await launch(own);
    expect(fetches()).toBe(3);
  });

  test('a launch with no name or email works, and the learner gets a stand-in name', async () => {
    const own = await addActivity(activity.lms);
    const client = await launch(own, USER.student, { claims: { name: undefined } });
    await client.ok('POST', '/attempts');
    expect((await dashboardOf(own)).learners).toMatchObject([
      { name: expect.stringMatching(/^Learner \w+$/) },
    ]);
  });

  test('an institution-wide role alone opens no data', async () => {
    for (const role of [
      'institution/person#Instructor',
      'institution/person#Administrator',
      'system/person#SysAdmin',
    ]) {
      const client = await launch(activity, USER.teacher, {
        claims: { [CLAIM.roles]: [ROLE_PREFIX + role] },
      });
      expect((await client.call('GET', '/dashboard')).status).toBe(403);
    }
  });

  test('deep linking gives a signed, graded link, which a student cannot ask for', async () => {
    const picking = { ...activity, link: null };
    expectFailurePage(await launchPage(picking, USER.student), 'NOT_AN_EDITOR');
    const teacher = await launch(picking, USER.teacher);
    const pick = async (settings) => {
      const { jwt } = await teacher.ok('POST', '/deep-link', { title: 'Sums', settings });
      expect(decodeJwt(jwt).iat).toBeLessThan(nowS() - 30);
      return (await activity.lms.verifyTool(jwt, activity.lms.issuer))[CLAIM.contentItems][0];
    };
    const item = await pick({ game: 'bublz', options: { levels: [2, 5] } });
    expect(item).toMatchObject({
      url: activity.lms.tool.launch,
      title: 'Sums',
      lineItem: { scoreMaximum: 100 },
    });
    expect(Object.values(item.custom).join('')).toMatch(/^[\w-]+$/);
    expect((await pick({ game: 'bublz', grading: { basis: 'none' } })).lineItem).toBeUndefined();
  });
});

test.each([
  [
    'canvas',
    {
      teacher: 'teacher',
      assistant: 'teacher',
      designer: 'designer',
      administrator: 'designer',
      student: 'learner',
      observer: 'guest',
      testStudent: 'tester',
    },
  ],
  ['moodle', { teacher: 'teacher', assistant: 'teacher', administrator: 'teacher', student: 'learner' }],
])('the roles of an LMS like %s', async (mode, expected) => {
  const activity = await addActivity(await startLms(tool, mode));
  const roles = {};
  for (const who of Object.keys(expected)) roles[who] = (await launch(activity, USER[who])).boot.role;
  expect(roles).toEqual(expected);
});

test.each([
  ['a launch URL opened by hand', () => fetch(`${tool.url}/lti/launch`), 'NOT_A_LAUNCH'],
  ['a login with no parameters', () => fetch(`${tool.url}/lti/login`), 'NOT_A_LAUNCH'],
  [
    'a login from an unknown LMS',
    () => postForm(`${tool.url}/lti/login`, { iss: '<script>', login_hint: '1' }),
    'UNKNOWN_PLATFORM',
  ],
  ['a made-up state', () => postForm(`${tool.url}/lti/launch`, { state: 'x', id_token: 'y' }), 'LOGIN_USED'],
  [
    'a query operator for a state',
    () => postForm(`${tool.url}/lti/launch`, { 'state[$ne]': 'x', id_token: 'y' }),
    'NOT_A_LAUNCH',
  ],
  [
    'an error from the LMS',
    () => postForm(`${tool.url}/lti/launch`, { error: '<script>login_required' }),
    'PLATFORM_REFUSED',
  ],
  [
    'an enormous post',
    () => postForm(`${tool.url}/lti/launch`, { id_token: 'x'.repeat(200_000) }),
    'NOT_A_LAUNCH',
  ],
  ['an address that is no page', () => fetch(`${tool.url}/nowhere`), 'NO_PAGE'],
])('%s gets a page that explains', async (_name, send, code) => {
  const page = await readPage(await send());
  expectFailurePage(page, code);
  expect(page.html).not.toContain('<script>');
});

test("a proof from the LMS's storage counts only when our own page posts it", async () => {
  const { lms, course, link } = await addActivity(await startLms(tool, 'canvas'));
  const fields = loginFields(lms, { course, link, user: course.users[1] });
  const { put } = (
    await readPage(await postForm(`${lms.tool.login}?probed=1`, fields, { 'sec-fetch-dest': 'iframe' }))
  ).storageTask;
  const form = await (await fetch(put.next)).text();
  const posted = Object.fromEntries(
    [...form.matchAll(/name="(state|id_token)" value="([^"]+)"/g)].map(([, name, value]) => [name, value]),
  );
  const finish = async (proof, origin) =>
    readPage(await postForm(lms.tool.launch, { ...posted, proof }, { origin }));

  expectFailurePage(await finish(put.value, lms.base), 'OTHER_BROWSER');
  expectFailurePage(await finish('guess', tool.url), 'OTHER_BROWSER');
  expect((await finish(put.value, tool.url)).boot.role).toBe('learner');
});
