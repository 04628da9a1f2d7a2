import { CANVAS_ISSUER, CLAIM, SCOPE } from './lti';

const NAME = 'Playproof';
const DESCRIPTION = 'Maths and logic games with pre-tests, post-tests and grades.';
const PLACEMENTS = ['assignment_selection', 'link_selection'];

/** Asked of the platform at every launch. One that it does not know comes back as its own name. */
export const CUSTOM_PARAMETERS = {
  course_history: '$Context.id.history',
  due_at: '$ResourceLink.submission.endDateTime',
};

export function toolUrls(url: string): Record<'login' | 'launch' | 'keys' | 'canvas', string> {
  return {
    login: `${url}/lti/login`,
    launch: `${url}/lti/launch`,
    keys: `${url}/lti/keys`,
    canvas: `${url}/lti/canvas.json`,
  };
}

/** The body of a Dynamic Registration request. Moodle ignores what is meant for Canvas. */
export function registrationRequest(url: string): object {
  const { login, launch, keys } = toolUrls(url);
  return {
    application_type: 'web',
    grant_types: ['client_credentials', 'implicit'],
    response_types: ['id_token'],
    token_endpoint_auth_method: 'private_key_jwt',
    client_name: NAME,
    initiate_login_uri: login,
    redirect_uris: [launch],
    jwks_uri: keys,
    scope: Object.values(SCOPE).join(' '),
    [CLAIM.toolConfiguration]: {
      domain: new URL(url).host,
      description: DESCRIPTION,
      target_link_uri: launch,
      claims: ['iss', 'sub', 'name'],
      custom_parameters: CUSTOM_PARAMETERS,
      [`${CANVAS_ISSUER}/lti/privacy_level`]: 'name_only',
      // No plain resource link message: in Canvas it would take the module placement from the gallery.
      messages: [
        {
          type: 'LtiDeepLinkingRequest',
          label: NAME,
          target_link_uri: launch,
          placements: PLACEMENTS.map((placement) => `${CANVAS_ISSUER}/lti/${placement}`),
        },
      ],
    },
  };
}

/** What Canvas reads from a developer key's "Enter URL" method. */
export function canvasConfiguration(url: string): object {
  const { login, launch, keys } = toolUrls(url);
  const placements = PLACEMENTS.map((placement) => ({
    placement,
    message_type: 'LtiDeepLinkingRequest',
    target_link_uri: launch,
    selection_width: 900,
    selection_height: 680,
  }));
  return {
    title: NAME,
    description: DESCRIPTION,
    oidc_initiation_url: login,
    target_link_uri: launch,
    public_jwk_url: keys,
    scopes: Object.values(SCOPE),
    custom_fields: CUSTOM_PARAMETERS,
    extensions: [
      {
        platform: new URL(CANVAS_ISSUER).host,
        domain: new URL(url).host,
        tool_id: 'playproof',
        privacy_level: 'name_only',
        settings: { text: NAME, placements },
      },
    ],
  };
}
