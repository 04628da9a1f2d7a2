const REQUIRED = {
  MOODLE_URL: 'the address of a Moodle that you may change, such as http://127.0.0.1:8080',
  MOODLE_ADMIN: 'the username of its site administrator',
  MOODLE_PASSWORD: 'that administrator’s password',
};

/** Throws one error that names every missing variable. `toolEnv` is for the Playproof that the test starts. */
export function readMoodleSettings(env) {
  const missing = Object.entries(REQUIRED).filter(([name]) => !env[name]);
  if (missing.length > 0)
    throw new Error(missing.map(([name, meaning]) => `Set ${name} to ${meaning}.`).join('\n'));
  const url = env.MOODLE_URL.replace(/\/+$/, '');
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new Error('MOODLE_URL must be a URL that starts with http:// or https://.');
  return {
    url,
    admin: { username: env.MOODLE_ADMIN, password: env.MOODLE_PASSWORD },
    toolEnv: { PORT: env.PORT || '8490', PLAYPROOF_URL: env.PLAYPROOF_URL ?? '' },
  };
}
